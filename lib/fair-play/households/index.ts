import { confirm } from "./commands/confirm";
import { decline } from "./commands/decline";
import { invite } from "./commands/invite";
import { setLeaving } from "./commands/set-leaving";
import { myHousehold } from "./queries/mine";

export const householdCommands = [invite, confirm, decline, setLeaving] as const;
export const householdQueries = [myHousehold] as const;

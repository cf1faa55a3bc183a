import { claim } from "./commands/claim";
import { show } from "./commands/show";
import { mine } from "./queries/mine";

export const goalCommands = [claim, show] as const;
export const goalQueries = [mine] as const;

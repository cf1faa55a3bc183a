import { recall } from "./commands/recall";
import { send } from "./commands/send";
import { seeOff } from "./guests";
import { comeHome } from "./homecoming";
import { arrive } from "./jobs/arrive";
import { movements } from "./queries/list";
import { report, reports } from "./queries/reports";
import { route } from "./queries/route";
import { threat } from "./queries/threat";
import { leaveAfterMatch } from "./spoils";
import { turnRound } from "./turn-back";
import { upheavalHandlers } from "./upheavals";

export const marchCommands = [send, recall] as const;
export const marchQueries = [movements, threat, route, reports, report] as const;
export const marchJobs = [arrive, comeHome, turnRound, seeOff] as const;
export const marchHandlers = [leaveAfterMatch, ...upheavalHandlers] as const;

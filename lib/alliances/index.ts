import { acceptApplication } from "./commands/accept-application";
import { apply } from "./commands/apply";
import { dissolve } from "./commands/dissolve";
import { expel } from "./commands/expel";
import { foundAlliance } from "./commands/found";
import { handOver } from "./commands/hand-over";
import { leave } from "./commands/leave";
import { rejectApplication } from "./commands/reject-application";
import { say } from "./commands/say";
import { setRole } from "./commands/set-role";
import { swapRoles } from "./commands/swap-roles";
import { withdrawApplication } from "./commands/withdraw-application";
import { lapseApplication } from "./jobs/lapse-application";
import { applications } from "./queries/applications";
import { chat } from "./queries/chat";
import { directory } from "./queries/directory";
import { log } from "./queries/log";
import { me } from "./queries/me";
import { mine } from "./queries/mine";
import { profile } from "./queries/profile";

export { allianceSubject, anyMember, memberWhoMay, ownAlliance, type ActingMember } from "./access";
export { messageSaid } from "./chat";
export { alliesOf } from "./diplomacy/ties";
export { allianceDissolved, memberLeft } from "./events";
export { writeLog } from "./log";
export { loadRoster, memberOf, type Roster } from "./roster";
export { foundAlliance, me };

export const allianceCommands = [
  foundAlliance,
  apply,
  withdrawApplication,
  acceptApplication,
  rejectApplication,
  setRole,
  swapRoles,
  handOver,
  expel,
  leave,
  dissolve,
  say,
] as const;
export const allianceQueries = [me, mine, directory, profile, applications, log, chat] as const;
export const allianceJobs = [lapseApplication] as const;

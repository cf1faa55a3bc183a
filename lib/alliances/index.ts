import { bannedJarlHandlers } from "./banned-jarl";
import { acceptApplication } from "./commands/accept-application";
import { acceptInvitation } from "./commands/accept-invitation";
import { apply } from "./commands/apply";
import { declineInvitation } from "./commands/decline-invitation";
import { dissolve } from "./commands/dissolve";
import { edit } from "./commands/edit";
import { expel } from "./commands/expel";
import { foundAlliance } from "./commands/found";
import { handOver } from "./commands/hand-over";
import { invite } from "./commands/invite";
import { leave, leaveOnClosing } from "./commands/leave";
import { rejectApplication } from "./commands/reject-application";
import { setRole } from "./commands/set-role";
import { swapRoles } from "./commands/swap-roles";
import { withdrawApplication } from "./commands/withdraw-application";
import { withdrawInvitation } from "./commands/withdraw-invitation";
import { diplomacyCommands, diplomacyJobs, diplomacyQueries } from "./diplomacy";
import { checkJarl } from "./jobs/check-jarl";
import { lapseApplication } from "./jobs/lapse-application";
import { lapseInvitation } from "./jobs/lapse-invitation";
import { applications } from "./queries/applications";
import { candidates } from "./queries/candidates";
import { directory } from "./queries/directory";
import { invitations } from "./queries/invitations";
import { log } from "./queries/log";
import { me } from "./queries/me";
import { mine } from "./queries/mine";
import { profile } from "./queries/profile";
import { roster } from "./queries/roster";
import { showWhoIsOnline, talkCommands, talkQueries } from "./talk";

export { allianceSubject, anyMember, memberWhoMay, ownAlliance } from "./access";
export { footingBetween, footingsAmong, recordAttack } from "./diplomacy/footing";
export { alliedPairs, alliesOf, stancesOf } from "./diplomacy/ties";
export {
  allianceDissolved,
  applicationMade,
  invitationMade,
  proposalMade,
  membersLeft,
  treatyEnded,
  treatyMade,
} from "./events";
export { FLAG_FIELDS, toFlag } from "./flags";
export { tagInput } from "./inputs";
export { rewordAlliance, setChatText } from "./moderated";
export { writeLog } from "./log";
export { ALLIANCE_NAMES, searchInput, unbracketed } from "./search";
export { allianceIdOf, memberIdsOf, membershipOf } from "./members";
export { loadRoster, memberOf, type Roster } from "./roster";
export { forgetOldDepartures } from "./joining";
export { forgetOldTalk, type chatRead, type messageSaid } from "./talk";
export { foundAlliance, me };

export const allianceCommands = [
  foundAlliance,
  apply,
  withdrawApplication,
  acceptApplication,
  rejectApplication,
  invite,
  withdrawInvitation,
  acceptInvitation,
  declineInvitation,
  edit,
  setRole,
  swapRoles,
  handOver,
  expel,
  leave,
  dissolve,
  ...diplomacyCommands,
  ...talkCommands,
] as const;
export const allianceQueries = [
  me,
  mine,
  directory,
  profile,
  applications,
  invitations,
  candidates,
  roster,
  ...diplomacyQueries,
  log,
  ...talkQueries,
] as const;
export const allianceJobs = [lapseApplication, lapseInvitation, checkJarl, ...diplomacyJobs] as const;
export const allianceHandlers = [showWhoIsOnline, leaveOnClosing, ...bannedJarlHandlers] as const;

import { householdCommands, householdQueries } from "./households";
import { reportMail } from "./reports/commands/report-mail";
import { silenceTheMuted } from "./restraints";
import { myVisits } from "./signals/queries/my-visits";
import { rescore } from "./signals/rescore";

export { recordBenefit } from "./benefits";
export { clubFrozen, clubThawed, frozenAmong, setClubFrozen } from "./frozen";
export { allowedPart, checkGift, recordGift } from "./gifts";
export { housematePairs, housematesOf, sameHousehold } from "./households/members";
export { HOUSEHOLDS, householdsOf, joinHousehold, unmarkHousehold } from "./households/roll";
export { closeChatCase, countChatCases, countReportsOf, loadChatCases, reportedBy } from "./reports/chat-cases";
export { fileReport, forgetOldReports, reportFiled, reportInput, storedEvidence } from "./reports/file";
export { inForce, mayTrade, requireMayTrade, tradingBarred } from "./restraints";
export { loadDossiers } from "./signals/dossiers";
export { forgetOldSignals } from "./signals/forget";
export { crowdsJoinedBy } from "./signals/holders";
export { inquireInto, type Inquiry } from "./signals/inquiry";
export { askToRescore, DESK, evidenceChanged } from "./signals/rescore";
export { scorePairs } from "./signals/score-pairs";
export { identifyAndNote } from "./signals/visits";

export const fairPlayCommands = [reportMail, ...householdCommands] as const;
export const fairPlayQueries = [...householdQueries, myVisits] as const;
export const fairPlayJobs = [rescore] as const;
export const fairPlayHandlers = [silenceTheMuted] as const;

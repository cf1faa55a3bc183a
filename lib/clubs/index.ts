import { deleteAccount } from "./commands/delete-account";
import { foundClub } from "./commands/found";
import { foundingDefaults } from "./queries/defaults";
import { myClub } from "./queries/mine";
import { clubNameFree } from "./queries/name-free";

export {
  BADGE_COLUMNS,
  BADGE_FIELDS,
  clubSubject,
  loadBadge,
  loadBadges,
  toBadge,
  type BadgeRow,
  type ClubBadge,
} from "./badge";
export { clubFounded, clubIdFor, establishClub, freeIdentity } from "./establish";
export { clubClosing } from "./close";
export { foundClub };
export { onlineAmong, presenceChanged, recordPresence, renewLease, surrenderLease } from "./presence";
export { setShowsGoals } from "./shows-goals";
export { CLUB_NAMES, searchNames, type Names } from "./search";
export { rewordClub } from "./reword";
export { clubWriting, requireVoice } from "./voice";

export const clubCommands = [deleteAccount, foundClub] as const;
export const clubQueries = [foundingDefaults, clubNameFree, myClub] as const;

import { acceptProposal } from "./commands/accept-proposal";
import { declareWar } from "./commands/declare-war";
import { giveNotice } from "./commands/give-notice";
import { propose } from "./commands/propose";
import { rejectProposal } from "./commands/reject-proposal";
import { withdrawProposal } from "./commands/withdraw-proposal";
import { endTreaty } from "./jobs/end-treaty";
import { lapseProposal } from "./jobs/lapse-proposal";
import { beginWar, endQuietWar } from "./jobs/war";
import { diplomacy } from "./queries/diplomacy";
import { footing } from "./queries/footing";
import { relation } from "./queries/relation";

export const diplomacyCommands = [
  propose,
  withdrawProposal,
  acceptProposal,
  rejectProposal,
  giveNotice,
  declareWar,
] as const;
export const diplomacyQueries = [diplomacy, relation, footing] as const;
export const diplomacyJobs = [lapseProposal, endTreaty, beginWar, endQuietWar] as const;

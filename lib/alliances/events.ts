import { defineEvent } from "@/lib/platform";
import type { DepartureKind } from "./rules/cooldowns";
import type { ProposalKind } from "./rules/diplomacy";

/** One club is out, or all of them at once. The alliance still exists while the handlers run. */
export const membersLeft = defineEvent<{ allianceId: string; clubIds: string[]; how: DepartureKind }>(
  "alliance.membersLeft",
);

/** Follows `membersLeft`, just before the alliance's row is deleted. */
export const allianceDissolved = defineEvent<{ allianceId: string; clubIds: readonly string[] }>("alliance.dissolved");

/** Someone waits for an answer. A computer club, or an alliance that one leads, reads no inbox. */
type Asking<Sides> = Sides & { isToComputer: boolean };
export const applicationMade = defineEvent<Asking<{ allianceId: string; clubId: string }>>("alliance.applicationMade");
export const invitationMade = defineEvent<Asking<{ allianceId: string; clubId: string }>>("alliance.invitationMade");
export const proposalMade = defineEvent<Asking<{ fromId: string; toId: string }>>("alliance.proposalMade");

/** Two alliances have just signed a treaty or made peace, so whoever is on the road between them turns back. */
export const treatyMade = defineEvent<{ allianceIds: readonly [string, string]; kind: ProposalKind }>(
  "alliance.treatyMade",
);

/** The notice on a treaty has run out, or another has replaced it, so guests go home. */
export const treatyEnded = defineEvent<{ allianceIds: readonly [string, string] }>("alliance.treatyEnded");

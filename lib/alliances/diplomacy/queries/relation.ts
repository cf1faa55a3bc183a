import { defineQuery, missing } from "@/lib/platform";
import { anyMember } from "../../access";
import { FLAG_FIELDS, toFlag } from "../../flags";
import { toRelation } from "../relation";
import { between, counterpartInput } from "../talks";
import { loadTies, pairOf } from "../ties";

export const relation = defineQuery({
  name: "alliance.relation",
  summary: "How the caller's alliance stands with another, what could be agreed and how long a break would take",
  access: anyMember,
  input: counterpartInput,
  async run(reader, { allianceId: ourId }, { allianceId }) {
    const { db } = reader;
    const other = await db.alliance.findUnique({ where: { id: allianceId }, select: FLAG_FIELDS });
    if (!other) throw missing("alliance.unknown");
    const ties = await loadTies(db, pairOf(ourId, allianceId));
    const proposal = await db.allianceProposal.findFirst({ where: between(ourId, allianceId) });
    const view = toRelation(reader, ourId, ties, proposal);
    // An alliance is always its own ally.
    return {
      alliance: toFlag(other),
      ...view,
      ...(allianceId === ourId && { stance: "ally" as const, openToAgree: [] }),
    };
  },
});

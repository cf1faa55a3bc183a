import { defineQuery, nothing } from "@/lib/platform";
import { anyMember } from "../../access";
import { FLAG_FIELDS, toFlag } from "../../flags";
import { holds, STANCES } from "../../rules/diplomacy";
import { toRelation } from "../relation";
import { involving, loadTies, otherSide } from "../ties";

export const diplomacy = defineQuery({
  name: "alliance.diplomacy",
  summary:
    "The alliance's treaties, notices, wars and proposals, and as `links` how those others stand with each other",
  access: anyMember,
  input: nothing,
  async run(reader, { allianceId }) {
    const { db, worldNow } = reader;
    const ties = await loadTies(db, involving(allianceId));
    const proposals = await db.allianceProposal.findMany({
      where: { OR: [{ fromId: allianceId }, { toId: allianceId }] },
    });
    const knownIds = [
      ...ties.map((tie) => otherSide(tie, allianceId)),
      ...proposals.flatMap(({ fromId, toId }) => [fromId, toId]),
    ];
    const others = await db.alliance.findMany({
      where: { id: { in: knownIds, not: allianceId } },
      orderBy: { nameKey: "asc" },
      select: FLAG_FIELDS,
    });
    const relations = others
      .map((other) => {
        const shared = ties.filter((tie) => otherSide(tie, allianceId) === other.id);
        const proposal = proposals.find(({ fromId, toId }) => fromId === other.id || toId === other.id);
        return { alliance: toFlag(other), ...toRelation(reader, allianceId, shared, proposal) };
      })
      .filter(({ treaty, war, proposal }) => treaty ?? war ?? proposal)
      .sort((one, other) => STANCES.indexOf(one.stance) - STANCES.indexOf(other.stance));
    const shown = { in: relations.map(({ alliance }) => alliance.id) };
    const links = (await loadTies(db, { firstId: shown, secondId: shown }))
      .filter((tie) => holds(tie, worldNow))
      .map(({ firstId, secondId, kind }) => ({ firstId, secondId, stance: kind }));
    return { relations, links };
  },
});

import { alliedPairs } from "@/lib/alliances";
import { loadDossiers } from "@/lib/fair-play";
import type { Context } from "@/lib/platform";
import { KEPT } from "../rules/balance";
import { traceCluster } from "../rules/cluster-evidence";
import { storedEvidence, type Evidence, type Person } from "../rules/evidence";
import { flagUrgency } from "../rules/urgency";
import { claimantOf } from "./claims";
import { columnsOf, loadPeople } from "./people";

const allianceIdsOf = (people: readonly Person[]): string[] => [
  ...new Set(people.flatMap(({ alliance }) => alliance?.id ?? [])),
];

/**
 * Copies the present evidence into open flags, each with that of the cases merged into it. One that has no pair left
 * is withdrawn, unless a moderator has it in hand.
 */
export async function updateFiles(
  context: Context,
  inherited: ReadonlyMap<number, readonly Evidence[]>,
): Promise<void> {
  const { db, now } = context;
  const cases = await db.moderationCase.findMany({
    where: { id: { in: [...inherited.keys()] } },
    include: {
      pairs: { orderBy: [{ score: "desc" }, { firstId: "asc" }, { secondId: "asc" }] },
      rulings: { select: { id: true } },
    },
  });
  const idsIn = ({ pairs, accountIds }: (typeof cases)[number]): string[] =>
    pairs.length > 0 ? [...new Set(pairs.flatMap(({ firstId, secondId }) => [firstId, secondId]))] : accountIds;
  const everyone = cases.flatMap(idsIn);
  const [living, dossiers] = [await loadPeople(db, { id: { in: everyone } }), await loadDossiers(context, everyone)];
  const withdrawn = cases.filter((found) => found.pairs.length + found.rulings.length === 0 && !claimantOf(found, now));
  if (withdrawn.length > 0)
    await db.moderationCase.deleteMany({ where: { id: { in: withdrawn.map(({ id }) => id) } } });
  const drafts = cases
    .filter((found) => !withdrawn.includes(found))
    .map((found) => {
      const earlier = [storedEvidence.parse(found.evidence), ...(inherited.get(found.id) ?? [])];
      const known = [...living, ...earlier.flatMap((old) => old.people)];
      const people = idsIn(found).flatMap((id) => known.find(({ accountId }) => accountId === id) ?? []);
      return { found, earlier, people };
    });
  const allies = await alliedPairs(context, allianceIdsOf(drafts.flatMap(({ people }) => people)));
  const files = drafts.map(({ found, earlier, people }) => {
    const shownIds = allianceIdsOf(people).slice(0, KEPT.timelines);
    const evidence = storedEvidence.parse({
      version: 1,
      people,
      pairs: found.pairs.slice(0, KEPT.pairs),
      ...traceCluster(idsIn(found), dossiers, earlier),
      allies: allies.filter((pair) => pair.every((id) => shownIds.includes(id))),
    });
    return { id: found.id, ...columnsOf(evidence), urgency: flagUrgency(evidence) };
  });
  await db.$write`
    UPDATE "ModerationCase" open SET (evidence, headline, "accountIds", "allianceIds", urgency) =
      (file.evidence, file.headline, file."accountIds", file."allianceIds", file.urgency)
    FROM jsonb_populate_recordset(NULL::"ModerationCase", ${JSON.stringify(files)}::jsonb) file WHERE open.id = file.id`;
}

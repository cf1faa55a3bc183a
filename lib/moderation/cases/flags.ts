import { scorePairs, type Inquiry } from "@/lib/fair-play";
import { FLAG_FROM } from "@/lib/fair-play/rules/balance";
import { reasonSchema } from "@/lib/fair-play/rules/scoring/reasons";
import { isNewEvidence, pairKey, type ScoredPair } from "@/lib/fair-play/rules/scoring/score";
import type { Context } from "@/lib/platform";
import type { ModerationCase } from "@/lib/platform/generated/client";
import { clustersOf } from "../rules/clusters";
import { storedEvidence, type Evidence } from "../rules/evidence";
import { claimantOf } from "./claims";
import { comebacksAmong } from "./comebacks";
import { updateFiles } from "./flag-files";
import { refreshDesk } from "./moderators";
import { columnsOf } from "./people";

/** The pairs of these accounts that are flags now, and those in open cases that no longer are. */
async function judgePairs(
  context: Context,
  inquiry: Inquiry,
  alsoIds: readonly string[],
): Promise<{ flags: ScoredPair[]; faded: ScoredPair[] }> {
  const among = { in: [...inquiry.dossiers.keys(), ...alsoIds] };
  const rows = await context.db.flagPair.findMany({
    where: { OR: [{ firstId: among }, { secondId: among }] },
    include: { case: { select: { closedAt: true } } },
  });
  const stored = new Map(rows.map((row) => [pairKey(row.firstId, row.secondId), row]));
  const { pairs, dossiers } = await scorePairs(
    context,
    inquiry,
    rows.filter((row) => !row.case.closedAt && !row.sealed),
  );
  const [flags, faded]: [ScoredPair[], ScoredPair[]] = [[], []];
  for (const pair of pairs) {
    const row = stored.get(pairKey(pair.firstId, pair.secondId));
    if (row?.sealed) continue;
    const [ruledAt, first] = [row?.case.closedAt, dossiers.get(pair.firstId)];
    if (pair.score < FLAG_FROM) {
      if (row && !ruledAt) faded.push(pair);
    } else if (!row || !ruledAt) flags.push(pair);
    else if (first && isNewEvidence(pair, first, { reasons: reasonSchema.array().parse(row.reasons), at: +ruledAt }))
      flags.push(pair);
  }
  return { flags, faded };
}

async function openCases({ db, now }: Context, count: number): Promise<number[]> {
  if (count === 0) return [];
  const blank = columnsOf(storedEvidence.parse({ version: 1, people: [] }));
  const data = Array.from(
    { length: count },
    () => ({ ...blank, kind: "flag", urgency: 0, openedAt: new Date(now) }) as const,
  );
  return (await db.moderationCase.createManyAndReturn({ data, select: { id: true } })).map(({ id }) => id);
}

/** A cluster keeps one of its cases: the one that a moderator holds, else the oldest. */
async function mergeCases({ db, now }: Context, cases: readonly ModerationCase[]): Promise<[number, Evidence[]]> {
  const kept =
    cases.find((found) => claimantOf(found, now)) ??
    cases.reduce((oldest, found) => (found.id < oldest.id ? found : oldest));
  const merged = cases.filter((found) => found !== kept);
  if (merged.length > 0) {
    const ids = { in: merged.map(({ id }) => id) };
    await db.flagPair.updateMany({ where: { caseId: ids }, data: { caseId: kept.id } });
    await db.ruling.updateMany({ where: { caseId: ids }, data: { caseId: kept.id } });
    await db.moderationCase.deleteMany({ where: { id: ids } });
  }
  return [kept.id, merged.map(({ evidence }) => storedEvidence.parse(evidence))];
}

/** Scores an inquiry's pairs and the open flags of `alsoIds`, and opens, grows, merges or withdraws cases. */
export async function reviewAccounts(
  context: Context,
  inquiry: Inquiry,
  alsoIds: readonly string[] = [],
): Promise<void> {
  const { db } = context;
  const { flags, faded } = await judgePairs(context, inquiry, alsoIds);
  const comebacks = await comebacksAmong(context, [...inquiry.dossiers.keys()]);
  flags.push(...comebacks.map(({ pair }) => pair));
  const changed = [...flags, ...faded];
  if (changed.length === 0) return;
  const open = await db.moderationCase.findMany({
    where: {
      kind: "flag",
      closedAt: null,
      accountIds: { hasSome: changed.flatMap((pair) => [pair.firstId, pair.secondId]) },
    },
  });
  const clusters = clustersOf<ScoredPair | ModerationCase>([...open, ...flags], (group) =>
    "score" in group ? [group.firstId, group.secondId] : group.accountIds,
  );
  await db.$write`
    DELETE FROM "FlagPair" WHERE ("firstId", "secondId") IN (
      SELECT * FROM unnest(${changed.map(({ firstId }) => firstId)}::text[], ${changed.map(({ secondId }) => secondId)}::text[]))`;
  const casesIn = (cluster: (typeof clusters)[number]): ModerationCase[] =>
    cluster.flatMap((group) => ("score" in group ? [] : group));
  const blankIds = await openCases(context, clusters.filter((cluster) => casesIn(cluster).length === 0).length);
  const inherited = new Map<number, Evidence[]>();
  const rows = [];
  for (const cluster of clusters) {
    const cases = casesIn(cluster);
    const blankId = cases.length === 0 ? blankIds.shift() : undefined;
    const [caseId, evidence] = blankId === undefined ? await mergeCases(context, cases) : [blankId, []];
    inherited.set(caseId, [...evidence, ...comebacks.map(({ earlier }) => earlier)]);
    rows.push(...cluster.flatMap((group) => ("score" in group ? { ...group, caseId } : [])));
  }
  await db.flagPair.createMany({ data: rows });
  await updateFiles(context, inherited);
  await refreshDesk(context);
}

import { scoreAccounts } from "@/lib/fair-play";
import { FLAG_FROM } from "@/lib/fair-play/rules/balance";
import { reasonSchema } from "@/lib/fair-play/rules/scoring/reasons";
import { isNewEvidence, pairKey, type ScoredPair } from "@/lib/fair-play/rules/scoring/score";
import type { Context } from "@/lib/platform";
import type { ModerationCase } from "@/lib/platform/generated/client";
import { clustersOf } from "../rules/clusters";
import { storedEvidence, type Evidence } from "../rules/evidence";
import { comebacksAmong } from "./comebacks";
import { updateFiles } from "./flag-files";
import { claimantOf, refreshDesk } from "./moderators";
import { columnsOf } from "./people";

/** The pairs of these accounts that are flags now, and those in open cases that no longer are. */
async function judgePairs(
  context: Context,
  accountIds: readonly string[],
): Promise<{ flags: ScoredPair[]; faded: ScoredPair[] }> {
  const among = { in: [...accountIds] };
  const rows = await context.db.flagPair.findMany({
    where: { OR: [{ firstId: among }, { secondId: among }] },
    include: { case: { select: { closedAt: true } } },
  });
  const stored = new Map(rows.map((row) => [pairKey(row.firstId, row.secondId), row]));
  const { pairs, dossiers } = await scoreAccounts(
    context,
    accountIds,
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

/** One case for a cluster: a new one, or of those it has the one that a moderator holds, else the oldest. */
async function mergeCases({ db, now }: Context, cases: readonly ModerationCase[]): Promise<[number, Evidence[]]> {
  const kept = cases.find((found) => claimantOf(found, now)) ?? cases.toSorted((one, other) => one.id - other.id)[0];
  if (!kept) {
    const blank = columnsOf(storedEvidence.parse({ version: 1, people: [] }));
    const data = { ...blank, kind: "flag", urgency: 0, openedAt: new Date(now) } as const;
    return [(await db.moderationCase.create({ data })).id, []];
  }
  const merged = cases.filter((found) => found !== kept);
  if (merged.length > 0) {
    const ids = { in: merged.map(({ id }) => id) };
    await db.flagPair.updateMany({ where: { caseId: ids }, data: { caseId: kept.id } });
    await db.ruling.updateMany({ where: { caseId: ids }, data: { caseId: kept.id } });
    await db.moderationCase.deleteMany({ where: { id: ids } });
  }
  return [kept.id, merged.map(({ evidence }) => storedEvidence.parse(evidence))];
}

/** Scores these accounts again, and opens, grows, merges or withdraws their flags. */
export async function reviewAccounts(context: Context, accountIds: readonly string[]): Promise<void> {
  const { db } = context;
  const { flags, faded } = await judgePairs(context, accountIds);
  const comebacks = await comebacksAmong(context, accountIds);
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
  await db.$executeRaw`
    DELETE FROM "FlagPair" WHERE ("firstId", "secondId") IN (
      SELECT * FROM unnest(${changed.map(({ firstId }) => firstId)}::text[], ${changed.map(({ secondId }) => secondId)}::text[]))`;
  const inherited = new Map<number, Evidence[]>();
  const rows = [];
  for (const cluster of clusters) {
    const [caseId, evidence] = await mergeCases(
      context,
      cluster.flatMap((group) => ("score" in group ? [] : group)),
    );
    inherited.set(caseId, [...evidence, ...comebacks.map(({ earlier }) => earlier)]);
    rows.push(...cluster.flatMap((group) => ("score" in group ? { ...group, caseId } : [])));
  }
  await db.flagPair.createMany({ data: rows });
  await updateFiles(context, inherited);
  await refreshDesk(context);
}

import { duelSettled, nextDuelAt, startDuel, takeLoot } from "@/lib/duels";
import { recordBenefit } from "@/lib/fair-play";
import { refreshGround } from "@/lib/ground";
import { NO_STOCK, totalOf } from "@/lib/ground/rules/stock";
import { defineHandler, emit, transfer, type Context, type Holding } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import type { Site } from "../map/sites";
import { STARS_AT_A_SATELLITE } from "../rules/marches/balance";
import { storySchema, type Story } from "../rules/marches/report";
import { shareLoot } from "../rules/marches/shares";
import { isUndefended } from "../rules/marches/stands";
import { worthOf } from "../rules/supporters/troops";
import { refreshSupporters } from "../supporters/refresh";
import { lootTaken } from "./events";
import { homeward, saveAndExpect } from "./homecoming";
import { loadMarches, roadOf, type March } from "./march";

type Haul = Omit<NonNullable<Story["haul"]>, "carry">;

const carryOfAll = ({ attackers }: Story): number => sumBy(attackers, ({ carry }) => carry);

const clubIdsOf = (parties: Story["defenders"]): string[] => parties.flatMap(({ club }) => club?.id ?? []);

/** Loot lands with the first party, and goes from there to the others. */
const purseOf = ({ attackers }: Story): Holding => roadOf(attackers[0]?.club?.id ?? "");

/** Shares out what is in the purse, and answers with the story as it now stands. */
async function divide(context: Context, story: Story, haul: Haul, fromClubId: string | null): Promise<Story> {
  const carries = story.attackers.map(({ carry }) => carry);
  const loots = shareLoot(haul.taken, carries);
  const attackers = story.attackers.map((party, index) => ({ ...party, loot: loots[index] ?? NO_STOCK }));
  const shares = attackers
    .map(({ club, loot }) => ({ clubId: club?.id ?? "", loot, amount: totalOf(loot) }))
    .filter(({ amount }) => amount > 0);
  const from = purseOf(story);
  await transfer(
    context,
    ...shares.map(({ clubId, loot }) => ({ from, to: roadOf(clubId), amounts: loot, reason: "lootShared" })),
  );
  if (fromClubId && isUndefended(story)) {
    await recordBenefit(
      context,
      ...shares.map(({ clubId, amount }) => ({ fromClubId, toClubId: clubId, kind: "raid" as const, amount })),
    );
  }
  if (fromClubId && shares.length > 0) await emit(context, lootTaken, { fromClubId, shares });
  return { ...story, attackers, haul: { ...haul, carry: carryOfAll(story) } };
}

/** The marches on their way home, each with its share. */
export function laden({ worldNow }: Context, marches: readonly March[], { attackers }: Story): March[] {
  const lootOf = ({ id }: March): March["cargo"] => attackers.find(({ marchId }) => marchId === id)?.loot ?? NO_STOCK;
  return marches.map((march) => homeward({ ...march, cargo: lootOf(march) }, worldNow));
}

/** The team that the plan names if its club has come, and else that of whoever brought most. */
function teamOf({ attackers }: Story, marches: readonly March[]): Story["attackers"][number]["club"] {
  const named = attackers.find(({ club }) => club?.id === marches[0]?.teamClubId);
  const [largest] = attackers.toSorted((one, other) => worthOf(other.troops) - worthOf(one.troops));
  return (named ?? largest)?.club ?? null;
}

interface Visit {
  readonly reportId: string;
  readonly site: Site;
  readonly story: Story;
  readonly marches: readonly March[];
}

/** What follows the stands: a kick-off at a home ground, loot at a satellite, and nothing anywhere else. */
export async function afterStands(context: Context, { reportId, site, story, marches }: Visit): Promise<Story> {
  const [wonStands, carry, lootTo] = [story.working.winner === "attackers", carryOfAll(story), purseOf(story)];
  const { clubId: defenderId } = site;
  const team = teamOf(story, marches);
  if (defenderId === null || team === null) return story;
  if (site.kind === "satellite" && wonStands) {
    const stars = STARS_AT_A_SATELLITE;
    const { loot, ...pool } = await takeLoot(context, { groundId: site.id, stars, wonStands, carry, to: lootTo });
    refreshGround(context, defenderId);
    return divide(context, story, { ...pool, stars, taken: loot }, defenderId);
  }
  if (site.kind !== "home") return story;
  if (await nextDuelAt(context, team.id, defenderId))
    return { ...story, match: { state: "none", why: "playedEnough" } };
  const spectators = { home: clubIdsOf(story.defenders), away: clubIdsOf(story.attackers) };
  const terms = { kind: "awayDay", wonStands, carry, lootTo, spectators } as const;
  const duelId = await startDuel(context, { ...terms, attackerId: team.id, defenderId, ref: reportId });
  return { ...story, match: { state: "playing", duelId, team: team.name } };
}

/** Nothing else touches a march while it waits for the match, so this needs no lock on the parties' homes. */
export const leaveAfterMatch = defineHandler(duelSettled, async (context, settlement) => {
  const { db } = context;
  const { kind, ref, score, stars, pool, halvings, loot, defenderId } = settlement;
  const report = kind === "awayDay" && ref !== null ? await db.awayReport.findUnique({ where: { id: ref } }) : null;
  const before = report && storySchema.parse(report.story);
  if (!report || before?.match.state !== "playing") return;
  const goals = { attackers: score.away, defenders: score.home };
  const played: Story = { ...before, match: { ...before.match, state: "played", goals } };
  const story = await divide(context, played, { stars, pool, halvings, taken: loot }, defenderId);
  const marches = await loadMarches(db, { id: { in: story.attackers.map(({ marchId }) => marchId) } });
  await saveAndExpect(context, laden(context, marches, story));
  await db.awayReport.updateMany({ where: { id: report.id }, data: { story } });
  refreshSupporters(context, report.readerIds);
});

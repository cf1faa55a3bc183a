import { duelSettled } from "@/lib/duels";
import { totalOf } from "@/lib/ground/rules/stock";
import { defineHandler, refresh, type Context } from "@/lib/platform";
import { lootTaken, standsContested } from "@/lib/world";
import { MOST_POINTS } from "./rules/balance";
import type { Tally } from "./rules/boards";

type Gain = { readonly clubId: string | null } & Partial<Record<Tally, number>>;

/** One statement, since every contest pays for it. The stored ranks are amended when they are read. */
async function addToTallies(context: Context, all: readonly Gain[]): Promise<void> {
  const gains = all.filter(({ attack = 0, defence = 0, loot = 0 }) => attack + defence + loot > 0);
  if (gains.length === 0) return;
  await context.db.$write`
    INSERT INTO "BattleTally" AS tally ("clubId", attack, defence, loot, "changedAt")
    SELECT id, coalesce(sum(attack), 0), coalesce(sum(defence), 0), coalesce(sum(loot), 0), ${new Date(context.now)}
    FROM jsonb_to_recordset(${JSON.stringify(gains)}::jsonb) AS gain("clubId" text, attack int, defence int, loot int)
      JOIN "Club" ON id = "clubId"
    GROUP BY id ORDER BY id
    ON CONFLICT ("clubId") DO UPDATE SET
      "changedAt" = greatest(tally."changedAt", excluded."changedAt"),
      attack = least(tally.attack::bigint + excluded.attack, ${MOST_POINTS}::int),
      defence = least(tally.defence::bigint + excluded.defence, ${MOST_POINTS}::int),
      loot = least(tally.loot::bigint + excluded.loot, ${MOST_POINTS}::int)`;
  const clubIds = gains.flatMap(({ clubId }) => clubId ?? []);
  context.tell(clubIds, refresh, { queries: ["rankings"] });
}

export const battleHandlers = [
  // Points and loot within a household reach these as none.
  defineHandler(standsContested, (context, { attackers, defenders }) =>
    addToTallies(context, [
      ...attackers.map(({ clubId, points }) => ({ clubId, attack: points })),
      ...defenders.map(({ clubId, points }) => ({ clubId, defence: points })),
    ]),
  ),
  defineHandler(lootTaken, (context, { shares }) =>
    addToTallies(
      context,
      shares.map(({ clubId, amount }) => ({ clubId, loot: amount })),
    ),
  ),
  // The loot of an away day is counted when its supporters share it out.
  defineHandler(duelSettled, async (context, { kind, attackerId, loot }) => {
    if (kind === "challenge" && attackerId) await addToTallies(context, [{ clubId: attackerId, loot: totalOf(loot) }]);
  }),
] as const;

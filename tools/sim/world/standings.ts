import { groundNow, type Ground } from "@/lib/ground";
import { levelOf, populationOf } from "@/lib/ground/rules/estate";
import { takingsOf } from "@/lib/ground/rules/production";
import { sumOf, totalOf } from "@/lib/ground/rules/stock";
import { costOf } from "@/lib/ground/rules/works";
import type { Reader } from "@/lib/platform";
import { sum } from "@/lib/platform/rules/numbers";
import type { Stock } from "@/lib/platform/rules/resources";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { loadReputations } from "@/lib/trading";
import { supporterTotals } from "@/lib/world";
import { headcount, NOBODY, worthOf } from "@/lib/world/rules/supporters/troops";
import { isComplete } from "./bots/build";
import { styleOf, type Style } from "./bots/styles";

/** One bot as a day ends. Amounts count gold and goods one for one. */
export interface Standing {
  readonly bot: number;
  readonly style: Style;
  readonly population: number;
  readonly clubhouse: number;
  /** Every building of its home ground is at the top level. */
  readonly isComplete: boolean;
  readonly stock: Stock;
  readonly supporters: number;
  /** What its buildings and supporters cost, and what its stores and tills hold. */
  readonly worth: number;
  readonly loot: number;
  /** The loot that duels took from its home that day. */
  readonly lost: number;
  readonly battlePoints: number;
  readonly trophies: number;
  readonly reputation: number;
}

function worthOfGround(ground: Ground): number {
  const paid = ground.buildings.flatMap(({ kind, level, work }) =>
    Array.from({ length: level + (work ? 1 : 0) }, (_, below) => totalOf(costOf(kind, below + 1))),
  );
  return sum(paid) + totalOf(ground.stock) + totalOf(takingsOf(ground));
}

/** The day ends a minute early here, or a duel under way at midnight would never be counted. */
function lossesOf({ db, worldNow }: Reader): Promise<{ clubId: string; lost: number }[]> {
  return db.$queryRaw`
    SELECT "defenderId" AS "clubId", sum(value::int)::int AS lost FROM "Duel", jsonb_each_text(result::jsonb->'loot')
    WHERE "worldAt" > ${worldNow - DAY - MINUTE}::float8 AND "worldAt" <= ${worldNow - MINUTE}::float8 GROUP BY 1`;
}

/** `clubIds` are the bots', in their order. */
export async function standingsOf(reader: Reader, clubIds: readonly string[]): Promise<Standing[]> {
  const { db } = reader;
  const where = { clubId: { in: [...clubIds] } };
  const [tallies, places] = [await db.battleTally.findMany({ where }), await db.ladderPlace.findMany({ where })];
  const [crowds, reputationOf] = [await supporterTotals(db, clubIds), await loadReputations(reader, clubIds)];
  const satellites = await db.ground.findMany({
    where: { ...where, id: { notIn: [...clubIds] } },
    select: { id: true, clubId: true },
  });
  const losses = await lossesOf(reader);
  const standings: Standing[] = [];
  for (const [place, clubId] of clubIds.entries()) {
    const isOwn = (row: { clubId: string }): boolean => row.clubId === clubId;
    const home = await groundNow(reader, clubId);
    const grounds = [home];
    for (const { id } of satellites.filter(isOwn)) grounds.push(await groundNow(reader, id));
    const [crowd, { loot = 0, attack = 0, defence = 0 } = {}] = [crowds.get(clubId) ?? NOBODY, tallies.find(isOwn)];
    standings.push({
      bot: place + 1,
      style: styleOf(place + 1),
      population: sum(grounds.map(populationOf)),
      clubhouse: levelOf(home, "clubhouse"),
      isComplete: isComplete(home),
      stock: sumOf(grounds.map(({ stock }) => stock)),
      supporters: headcount(crowd),
      worth: sum(grounds.map(worthOfGround)) + worthOf(crowd),
      loot,
      battlePoints: attack + defence,
      trophies: places.find(isOwn)?.trophies ?? 0,
      lost: losses.find(isOwn)?.lost ?? 0,
      reputation: reputationOf(clubId).score,
    });
  }
  return standings;
}

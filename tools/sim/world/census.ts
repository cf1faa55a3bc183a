import { groundNow, populationsOf } from "@/lib/ground";
import { populationOf } from "@/lib/ground/rules/estate";
import type { Db, Runtime } from "@/lib/platform";
import { reader } from "@/lib/platform/context";
import { DAY } from "@/lib/platform/rules/time";
import { measureLife } from "@/lib/rankings";
import type { FigureName } from "@/lib/rankings/rules/life";
import { supporterTotals } from "@/lib/world";
import { headcount, together } from "@/lib/world/rules/supporters/troops";
import { affairsOf, purchasesOf, type Affairs, type Purchase } from "./affairs";
import { notesSince, type Note } from "./journal";
import { standingsOf, type Standing } from "./standings";

/** `awayDays` and `challenges` are the matches that they started that day. The rest is as the day ends. */
interface Side {
  readonly clubs: number;
  readonly population: { readonly least: number; readonly median: number; readonly most: number };
  readonly inAlliances: number;
  readonly supporters: number;
  readonly satellites: number;
  readonly landmarks: number;
  readonly awayDays: number;
  readonly challenges: number;
  /** Of both kinds, those against people. */
  readonly againstPeople: number;
  readonly attackPoints: number;
  readonly loot: number;
}

export interface Day extends Affairs {
  readonly day: number;
  readonly phase: string;
  readonly life: Record<FigureName | "warsWithComputers" | "largestBloc", number>;
  readonly people: Side;
  readonly computers: Side;
  /** A person who founds a club on the first day and never comes back. */
  readonly beginner: { readonly population: number; readonly gold: number; readonly attackedByComputers: number };
  readonly bots: readonly Standing[];
  readonly purchases: readonly Purchase[];
  readonly notes: readonly Note[];
}

async function sideOf(db: Db, club: { accountId: null | { not: null } }, since: number): Promise<Side> {
  const ids = (await db.club.findMany({ where: club, select: { id: true } })).map(({ id }) => id);
  const sizes = [...(await populationsOf(db, ids)).values()].sort((one, other) => one - other);
  const today = { attacker: club, worldAt: { gt: since } };
  const { _sum: won } = await db.battleTally.aggregate({ where: { club }, _sum: { attack: true, loot: true } });
  return {
    clubs: ids.length,
    population: { least: sizes[0] ?? 0, median: sizes[Math.floor(sizes.length / 2)] ?? 0, most: sizes.at(-1) ?? 0 },
    inAlliances: await db.allianceMember.count({ where: { club } }),
    supporters: headcount(together([...(await supporterTotals(db, ids)).values()])),
    satellites: await db.site.count({ where: { kind: "satellite", ground: { club } } }),
    landmarks: await db.site.count({ where: { holder: { club } } }),
    awayDays: await db.duel.count({ where: { ...today, kind: "awayDay" } }),
    challenges: await db.duel.count({ where: { ...today, kind: "challenge" } }),
    againstPeople: await db.duel.count({ where: { ...today, defender: { accountId: { not: null } } } }),
    attackPoints: won.attack ?? 0,
    loot: won.loot ?? 0,
  };
}

export async function census(runtime: Runtime, botIds: readonly string[], beginnerId: string): Promise<Day> {
  const moment = reader(runtime);
  const { db, worldNow } = moment;
  const { day, phase, figures, warsWithComputers, bloc } = await measureLife(moment);
  const values = Object.fromEntries(figures.map(({ name, value }) => [name, value])) as Record<FigureName, number>;
  const ground = await groundNow(moment, beginnerId);
  return {
    day,
    phase,
    life: { ...values, warsWithComputers, largestBloc: bloc?.share ?? 0 },
    people: await sideOf(db, { accountId: { not: null } }, worldNow - DAY),
    computers: await sideOf(db, { accountId: null }, worldNow - DAY),
    beginner: {
      population: populationOf(ground),
      gold: ground.stock.gold,
      attackedByComputers: await db.duel.count({ where: { defenderId: beginnerId, attacker: { accountId: null } } }),
    },
    bots: await standingsOf(moment, botIds),
    purchases: await purchasesOf(db, botIds, worldNow - DAY),
    ...(await affairsOf(moment)),
    notes: await notesSince(db, worldNow - DAY),
  };
}

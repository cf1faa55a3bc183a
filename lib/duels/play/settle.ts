import { recordBenefit } from "@/lib/fair-play";
import { refreshGround, settle, storeOf } from "@/lib/ground";
import { NO_STOCK, totalOf } from "@/lib/ground/rules/stock";
import { notify } from "@/lib/inbox";
import { SIDES, type BySide } from "@/lib/match/rules/pitch";
import type { Summary } from "@/lib/match/rules/statistics";
import { conflict, defineEvent, emit, transfer, type Context, type Holding, type Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { HOUR } from "@/lib/platform/rules/time";
import { grantMatchExperience } from "@/lib/squad";
import { LIVE_GATE_FACTOR, THROWN_BY } from "../rules/play/balance";
import { lootOf } from "../rules/play/pool";
import { shieldTime, starsFor, trophiesFor, type DuelKind, type Stars } from "../rules/play/spoils";
import { ratingOf } from "../rules/play/team";
import { refreshDuel, type Duel, type Result } from "./duel";
import type { DuelMatch } from "./match";
import { halvingsAt, releasePool, stakeOf } from "./pool";
import { rankedSides } from "./ranked";
import { raiseShield } from "./shield";

interface Settlement {
  readonly duelId: string;
  readonly kind: DuelKind;
  readonly ref: string | null;
  /** Null if the club has been deleted since the kick-off. */
  readonly attackerId: string | null;
  readonly defenderId: string | null;
  /** False for a friendly and within a household, which give no loot, trophies or points. */
  readonly hasStakes: boolean;
  /** The defender is the home side. */
  readonly score: BySide<number>;
  readonly stars: Stars;
  readonly trophies: BySide<number>;
  /** Whose league tables it counts for. */
  readonly ranked: BySide<boolean>;
  readonly pool: Stock;
  readonly halvings: number;
  /** Already in `lootTo`. */
  readonly loot: Stock;
  readonly lootTo: Holding;
}

/** Raised once for each duel, with both clubs and the subjects given to `startDuel` locked. */
export const duelSettled = defineEvent<Settlement>("duel.settled");

async function resultOf(reader: Reader, duel: Duel, { score }: Summary, coached: BySide<boolean>): Promise<Result> {
  const { terms, clubIds } = duel;
  const stars = starsFor(score);
  // A pool that is merely set aside halves no other, or a friend could kick off just before a raid and lose on purpose.
  const halvings = clubIds.home && terms.hasStakes ? await halvingsAt(reader, clubIds.home) : 0;
  const lateHalvings = Math.max(0, halvings - terms.pool.halvings);
  const loot = clubIds.away ? lootOf(stakeOf(terms.pool, lateHalvings).pool, stars, terms.carry) : NO_STOCK;
  return {
    version: 1,
    score,
    stars,
    trophies: terms.hasStakes ? trophiesFor(score, terms.ratings) : { home: 0, away: 0 },
    loot,
    gate: terms.gate * (coached.home ? LIVE_GATE_FACTOR : 1),
    shieldHours: shieldTime(score, totalOf(loot), terms.pool.realLoot) / HOUR,
    coached,
    lateHalvings,
    ranked: await rankedSides(reader, duel),
  };
}

async function payOut(context: Context, { id, terms, clubIds }: Duel, result: Result, summary: Summary): Promise<void> {
  const { home, away } = clubIds;
  // Or a hungry crowd would eat a challenge's loot for the hours before it came.
  if (away && terms.lootTo === storeOf(away)) await settle(context, away);
  await releasePool(context, id, { pool: terms.pool, groundId: home, loot: result.loot, to: terms.lootTo });
  for (const side of SIDES) {
    const clubId = clubIds[side];
    if (clubId) await grantMatchExperience(context, clubId, summary.statistics[side].players);
  }
  if (away) refreshGround(context, away);
  if (!home) return;
  const gate = { gold: result.gate };
  await transfer(context, { from: "source:league", to: storeOf(home), amounts: gate, reason: "duelGate" });
  if (result.shieldHours > 0) await raiseShield(context, home, result.shieldHours * HOUR);
  refreshGround(context, home);
}

/** A defeat with an eleven far weaker than it need be, at the start or at the end, is evidence for fair play. */
async function noteIfThrown(
  context: Context,
  { terms, clubIds }: Duel,
  match: DuelMatch,
  result: Result,
): Promise<void> {
  const { score, loot } = result;
  if (score.home === score.away) return;
  const [loser, winner] = score.home < score.away ? (["home", "away"] as const) : (["away", "home"] as const);
  const [fromClubId, toClubId] = [clubIds[loser], clubIds[winner]];
  const { lineup, players } = match.sheets[loser];
  const fielded = [lineup, match.record?.standings[loser].situation.lineup ?? lineup];
  if (!fromClubId || !toClubId || fielded.every((one) => ratingOf(one, players) > terms.ratings[loser] - THROWN_BY))
    return;
  await recordBenefit(context, {
    fromClubId,
    toClubId,
    kind: "thrownDuel",
    amount: loser === "home" ? totalOf(loot) : 0,
  });
}

async function tellClubs(context: Context, { id, kind, terms, clubIds }: Duel, result: Result): Promise<void> {
  const { score, stars, shieldHours: hours } = result;
  const { home, away } = terms.teams;
  const loot = totalOf(result.loot);
  const names = { homeClub: home.name, awayClub: away.name };
  const notices = {
    home: { kind: "duelDefended", params: { ...score, club: away.name, loot, hours } },
    away: { kind: "duelPlayed", params: { ...score, club: home.name, loot, stars } },
    friendly: { kind: "friendlyPlayed", params: { ...score, ...names } },
  } as const;
  for (const side of SIDES) {
    const clubId = clubIds[side];
    if (!clubId || terms.teams[side].isComputer) continue;
    await notify(context, [clubId], { ...notices[kind === "friendly" ? kind : side], href: `/duel/${id}` });
  }
}

export async function settleDuel(context: Context, duel: Duel, match: DuelMatch): Promise<void> {
  const { record } = match;
  if (!record) throw conflict();
  const { db, now } = context;
  const { id: duelId, kind, terms, clubIds } = duel;
  const { summary } = record.standings.home;
  const seats = await db.duelSeat.findMany({ where: { duelId, tookControl: true } });
  const took = (side: string): boolean => seats.some((seat) => seat.side === side);
  const result = await resultOf(context, duel, summary, { home: took("home"), away: took("away") });
  await db.duel.updateMany({ where: { id: duelId }, data: { result, settledAt: new Date(now) } });
  if (terms.hasStakes) {
    await payOut(context, duel, result, summary);
    await noteIfThrown(context, duel, match, result);
  }
  await tellClubs(context, duel, result);
  refreshDuel(context, duel);
  const { score, stars, trophies, ranked, loot, lateHalvings } = result;
  const { ref, hasStakes, pool, lootTo } = terms;
  await emit(context, duelSettled, {
    duelId,
    kind,
    ref,
    attackerId: clubIds.away,
    defenderId: clubIds.home,
    hasStakes,
    score,
    stars,
    trophies,
    ranked,
    ...stakeOf(pool, lateHalvings),
    loot,
    lootTo,
  });
}

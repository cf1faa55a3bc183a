import { createHmac, randomUUID } from "node:crypto";
import { clubSubject, loadBadge, type ClubBadge } from "@/lib/clubs";
import { sameHousehold } from "@/lib/fair-play";
import { storeOf } from "@/lib/ground";
import { gateMoneyAt } from "@/lib/ground/rules/benefits";
import { loadGhostBoard, pack } from "@/lib/match";
import type { TeamSheet } from "@/lib/match/rules/sheet";
import { schedule, type Context, type Db, type Holding, type Subject } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { loadSquadState } from "@/lib/squad";
import { ALERT_TIME } from "../rules/play/balance";
import { bestRatingOf, duelSheet } from "../rules/play/team";
import { refreshDuel, termsSchema, type Terms } from "./duel";
import { whistle } from "./jobs/whistle";
import { NO_POOL, setPoolAside } from "./pool";
import { purseLeft } from "./purse";

interface Pairing {
  readonly attackerId: string;
  readonly defenderId: string;
  /** Comes back in `duelSettled`. */
  readonly ref?: string;
  /** What the handlers of `duelSettled` need locked, besides the two clubs. */
  readonly subjects?: readonly Subject[];
}

type Request = Pairing &
  (
    | { readonly kind: "challenge" | "friendly" }
    | {
        readonly kind: "awayDay";
        readonly wonStands: boolean;
        readonly carry: number;
        readonly lootTo: Holding;
        readonly spectators?: Terms["spectators"];
      }
  );

/** Keyed by the world's secret, so that nobody can foresee a duel, and a late worker plays the same one. */
async function seedFor({ db, now, runtime }: Context, { attackerId, defenderId }: Pairing): Promise<string> {
  const twins = await db.duel.count({ where: { attackerId, defenderId, startedAt: new Date(now) } });
  return createHmac("sha256", runtime.secret).update(`duel/${attackerId}/${defenderId}/${now}/${twins}`).digest("hex");
}

async function sideOf(db: Db, { id, isComputer }: ClubBadge): Promise<{ sheet: TeamSheet; rating: number }> {
  const { rules } = await loadGhostBoard(db, id);
  const squad = await loadSquadState(db, id);
  return { sheet: duelSheet(squad, isComputer ? "computer" : "person", rules), rating: bestRatingOf(squad) };
}

async function gateOf(db: Db, groundId: string): Promise<number> {
  const stadium = await db.building.findFirst({ where: { groundId, kind: "stadium" }, select: { level: true } });
  return gateMoneyAt(stadium?.level ?? 0);
}

/**
 * Copies both sides, sets the pool aside and alerts the defender. Nothing is played: `duelSettled` follows ten seconds
 * later, or at the end of a live match. The caller holds both clubs' locks, and has checked who may attack whom and
 * `nextDuelAt`.
 */
export async function startDuel(context: Context, request: Request): Promise<string> {
  const { db, now, worldNow } = context;
  const { kind, attackerId, defenderId } = request;
  const id = randomUUID();
  const awayDay = request.kind === "awayDay" ? request : undefined;
  const wonStands = awayDay?.wonStands ?? false;
  const teams = { home: await loadBadge(db, defenderId), away: await loadBadge(db, attackerId) };
  const [home, away] = [await sideOf(db, teams.home), await sideOf(db, teams.away)];
  const crowd = kind === "friendly" ? "neutral" : wonStands ? "away" : "home";
  const hasStakes = kind !== "friendly" && !(await sameHousehold(context, attackerId, defenderId));
  const terms = termsSchema.parse({
    version: 1,
    teams,
    ratings: { home: home.rating, away: away.rating },
    crowd,
    hasStakes,
    pool: hasStakes ? await setPoolAside(context, id, { groundId: defenderId, wonStands }) : NO_POOL,
    spectators: awayDay?.spectators,
    carry: kind === "challenge" ? await purseLeft(context, attackerId) : (awayDay?.carry ?? null),
    lootTo: awayDay?.lootTo ?? storeOf(attackerId),
    gate: hasStakes ? await gateOf(db, defenderId) : 0,
    ref: request.ref ?? null,
    subjects: [clubSubject(attackerId), clubSubject(defenderId), ...(request.subjects ?? [])],
  });
  const seed = await seedFor(context, request);
  await db.duel.createMany({
    data: { id, kind, attackerId, defenderId, terms, startedAt: new Date(now), worldAt: worldNow },
  });
  await db.duelMatch.createMany({
    data: { duelId: id, seed, sheets: pack({ home: home.sheet, away: away.sheet, ground: crowd }) },
  });
  await schedule(context, whistle, after(now, ALERT_TIME), { duelId: id, subjects: terms.subjects });
  refreshDuel(context, { clubIds: { home: defenderId, away: attackerId } });
  return id;
}

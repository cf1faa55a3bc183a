import { z } from "zod";
import { SIDES } from "@/lib/match/rules/pitch";
import type { Db } from "@/lib/platform";
import { realInstant, type RealInstant } from "@/lib/platform/rules/time";
import { LIVE } from "../rules/play/balance";
import { presentAt, resumption, type Seat } from "../rules/play/live";
import { alertEndOf, type Duel } from "./duel";
import { loadMatch, type DuelMatch } from "./match";

/** A duel with its match as far as it has been sent, and whoever has come to it. */
export interface Stadium {
  readonly duel: Duel;
  readonly match: DuelMatch;
  readonly seats: readonly Seat[];
}

type SeatRow = Omit<Seat, "side" | "seenAt"> & { side: string; seenAt: Date };

const toSeat = (row: SeatRow): Seat => ({
  ...row,
  side: z.enum(SIDES).parse(row.side),
  seenAt: row.seenAt.getTime(),
});

async function loadSeats(db: Db, duelId: string): Promise<Seat[]> {
  return (await db.duelSeat.findMany({ where: { duelId } })).map(toSeat);
}

export async function loadStadium(db: Db, duel: Duel): Promise<Stadium> {
  return { duel, match: await loadMatch(db, duel.id), seats: await loadSeats(db, duel.id) };
}

/** When the next passage is due. It is never in the past. */
export function resumesAt({ duel, match: { record }, seats }: Stadium, now: RealInstant): RealInstant {
  const alertEndsAt = alertEndOf(duel);
  if (!record?.showing) return realInstant(Math.max(now, alertEndsAt));
  const { showing, standings } = record;
  const wait = showing.number === 0 ? "kickOff" : standings.home.stop;
  const prompted = wait === "prompt" ? SIDES.find((side) => standings[side].situation.touchline.prompt) : undefined;
  return realInstant(Math.max(now, resumption({ ...showing, wait, prompted, alertEndsAt }, presentAt(seats, now))));
}

/** When the next passage is due, or sooner if someone may have left by then, and need not be waited for. */
export function nextLookAt(stadium: Stadium, now: RealInstant): RealInstant {
  const lapses = presentAt(stadium.seats, now).map(({ seenAt }) => seenAt + LIVE.goneAfter + 1);
  return realInstant(Math.min(resumesAt(stadium, now), ...lapses));
}

/** The attacker may always take control. The defender has until the alert ends, and may then come back as he likes. */
export function mayCoach(duel: Duel, side: Seat["side"], seat: Seat | undefined, now: RealInstant): boolean {
  return side === "away" || now < alertEndOf(duel) || seat?.tookControl === true;
}

import { programmeOf, type Contest } from "@/lib/match";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Side } from "@/lib/match/rules/pitch";
import { anyClub, defineQuery } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import { KEPT_FOR } from "../../rules/play/balance";
import { presentAt, type Seat } from "../../rules/play/live";
import { loadSeenDuel } from "../duel";
import { loadStadium, mayCoach, resumesAt, type Stadium } from "../live";
import type { Showing } from "../match";
import { duelInput } from "../seating";
import { billOf } from "./bill";

/** The rival's Ghost Board stays secret, and so do the play that he picks for a counter-attack and an order that never applied. */
function isSecret(event: MatchEvent): event is MatchEvent & { side: Side } {
  return (
    event.type === "ghostRule" ||
    event.type === "orderDropped" ||
    (event.type === "call" && event.call.type === "answer")
  );
}

function toldTo(side: Side | null, events: readonly MatchEvent[]): MatchEvent[] {
  return events.filter((event) => !isSecret(event) || event.side === side);
}

function shownSeat(
  seat: Seat | undefined,
  passage: number,
): (Pick<Seat, "coaching" | "wantsResult"> & { isReady: boolean }) | null {
  return seat ? { coaching: seat.coaching, wantsResult: seat.wantsResult, isReady: seat.readyAfter >= passage } : null;
}

interface Live {
  readonly mayCoach: boolean;
  readonly seat: ReturnType<typeof shownSeat>;
  readonly rivalSeat: ReturnType<typeof shownSeat>;
  readonly played: { step: number; events: MatchEvent[]; standing: Contest["standings"][Side] } | null;
  readonly passage:
    (Pick<Showing, "number" | "from" | "eventsBefore" | "frames"> & { elapsed: number; resumesIn: number }) | null;
}

const NOT_LIVE: Live = { mayCoach: false, seat: null, rivalSeat: null, played: null, passage: null };

/** The match to the end of the passage on screen, as one side's coach sees it. */
function liveFor(stadium: Stadium, side: Side, now: RealInstant): Live {
  const { step, record } = stadium.match;
  const seat = stadium.seats.find((one) => one.side === side);
  const rivalSeat = presentAt(stadium.seats, now).find((one) => one.side !== side);
  const waiting = { ...NOT_LIVE, mayCoach: mayCoach(stadium.duel, side, seat, now) };
  if (!record?.showing) return waiting;
  const { number, from, eventsBefore, frames, startsAt } = record.showing;
  return {
    ...waiting,
    seat: shownSeat(seat, number),
    rivalSeat: shownSeat(rivalSeat, number),
    played: { step, events: toldTo(side, record.events), standing: record.standings[side] },
    passage: {
      number,
      from,
      frames,
      elapsed: now - startsAt,
      resumesIn: resumesAt(stadium, now) - now,
      eventsBefore: toldTo(side, record.events.slice(0, eventsBefore)).length,
    },
  };
}

export const duelState = defineQuery({
  name: "duel.state",
  summary: "One of your duels: what is at stake, the match to the end of the passage on screen, and at last the report",
  access: anyClub,
  input: duelInput,
  async run(reader, { clubId }, { duelId }) {
    const { db, now } = reader;
    const { duel, side, isSpectator } = await loadSeenDuel(db, clubId, duelId);
    const stadium = await loadStadium(db, duel);
    const { sheets, record } = stadium.match;
    const programme = programmeOf({ teams: duel.terms.teams, sheets }, side);
    return {
      ...billOf(reader, duel, side, isSpectator),
      ...(duel.result ? NOT_LIVE : liveFor(stadium, side, now)),
      isSpectator,
      programme: isSpectator ? { ...programme, ghostBoard: [], squad: [], familiarity: undefined } : programme,
      report: duel.result &&
        record && { events: toldTo(isSpectator ? null : side, record.events), summary: record.standings[side].summary },
      hasReplays: now - duel.startedAt <= KEPT_FOR.replays,
    };
  },
});

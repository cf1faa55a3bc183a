import { programmeOf } from "@/lib/match";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Side } from "@/lib/match/rules/pitch";
import { anyClub, defineQuery } from "@/lib/platform";
import { KEPT_FOR } from "../../rules/play/balance";
import { presentAt, type Seat } from "../../rules/play/live";
import { loadSeenDuel } from "../duel";
import { loadStadium, mayCoach, resumesAt } from "../live";
import { duelInput } from "../seating";
import { billOf } from "./bill";

/** The rival's Ghost Board stays secret, and so does the play that he picks for a counter-attack. A spectator has no side. */
function toldTo(side: Side | null, events: readonly MatchEvent[]): MatchEvent[] {
  return events.filter(
    (event) =>
      !(event.type === "ghostRule" || (event.type === "call" && event.call.type === "answer")) || event.side === side,
  );
}

function shownSeat(
  seat: Seat | undefined,
  passage: number,
): (Pick<Seat, "coaching" | "wantsResult"> & { isReady: boolean }) | null {
  return seat ? { coaching: seat.coaching, wantsResult: seat.wantsResult, isReady: seat.readyAfter >= passage } : null;
}

export const duelState = defineQuery({
  name: "duel.state",
  summary: "One of your duels: what is at stake, the match to the end of the passage on screen, and at last the result",
  access: anyClub,
  input: duelInput,
  async run(reader, { clubId }, { duelId }) {
    const { db, now } = reader;
    const { duel, side, isSpectator } = await loadSeenDuel(db, clubId, duelId);
    const stadium = await loadStadium(db, duel);
    const { step, sheets, record } = stadium.match;
    const showing = duel.result ? null : record?.showing;
    const seat = stadium.seats.find((one) => one.side === side);
    const rivalSeat = presentAt(stadium.seats, now).find((one) => one.side !== side);
    const programme = programmeOf({ teams: duel.terms.teams, sheets }, side);
    return {
      ...billOf(reader, duel, side, isSpectator),
      isSpectator,
      programme: isSpectator ? { ...programme, ghostBoard: [] } : programme,
      hasReplays: now - duel.startedAt <= KEPT_FOR.replays,
      mayCoach: mayCoach(duel, side, seat, now),
      seat: shownSeat(seat, showing?.number ?? 0),
      rivalSeat: shownSeat(rivalSeat, showing?.number ?? 0),
      played: record && {
        step,
        events: toldTo(isSpectator ? null : side, record.events),
        standing: record.standings[side],
      },
      passage:
        record && showing
          ? {
              number: showing.number,
              from: showing.from,
              eventsBefore: toldTo(isSpectator ? null : side, record.events.slice(0, showing.eventsBefore)).length,
              frames: showing.frames,
              elapsed: now - showing.startsAt,
              resumesIn: resumesAt(stadium, now) - now,
            }
          : null,
    };
  },
});

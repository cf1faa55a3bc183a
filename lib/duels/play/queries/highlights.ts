import { highlightsOf } from "@/lib/match";
import { anyClub, defineQuery, missing, refuse } from "@/lib/platform";
import { DAY } from "@/lib/platform/rules/time";
import { KEPT_FOR } from "../../rules/play/balance";
import { loadSeenDuel } from "../duel";
import { loadMatch } from "../match";
import { duelInput } from "../seating";

export const duelHighlights = defineQuery({
  name: "duel.highlights",
  summary:
    "The frames of each key moment of a duel that is over, for 14 days. Only its goals, if the engine has changed",
  access: anyClub,
  input: duelInput,
  async run(reader, { clubId }, { duelId }) {
    const { db, now } = reader;
    const { duel } = await loadSeenDuel(db, clubId, duelId);
    const { seed, sheets, record } = await loadMatch(db, duelId);
    if (!duel.result || !record) throw refuse("match.notOver");
    if (now - duel.startedAt > KEPT_FOR.replays) throw missing("duel.replayGone", { days: KEPT_FOR.replays / DAY });
    // One stored before there were notes comes out the same only if nobody coached it.
    const notes = record.notes.length > 0 ? record.notes : [{ tick: 0, coached: { home: false, away: false } }];
    return highlightsOf(reader, clubId, { seed, sheets, notes, events: record.events }, () =>
      db.duelReplay.findMany({ where: { duelId }, orderBy: { goal: "asc" } }),
    );
  },
});

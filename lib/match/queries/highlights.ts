import { z } from "zod";
import { anyClub, defineQuery, idInput, refuse } from "@/lib/platform";
import { highlightsOf } from "../highlights";
import type { DugoutNote } from "../live/highlights";
import { loadMatch } from "../live/store";

export const matchHighlights = defineQuery({
  name: "match.highlights",
  summary: "The frames of each key moment of one of your finished matches. Only its goals, if the engine has changed",
  access: anyClub,
  input: z.object({ matchId: idInput }),
  async run(reader, { clubId }, { matchId }) {
    const { db } = reader;
    const { checkpoint, fixture, record } = await loadMatch(db, clubId, matchId);
    if (checkpoint !== null) throw refuse("match.notOver");
    const [{ side, sheets }, { orders, handedOverAt, events }] = [fixture, record];
    const { seed } = await db.match.findUniqueOrThrow({ where: { id: matchId }, select: { seed: true } });
    const notes: DugoutNote[] = orders.map(({ tick, ...intervention }) => ({ tick, side, intervention }));
    const coached = { home: side !== "home", away: side !== "away" };
    if (handedOverAt !== undefined) notes.push({ tick: handedOverAt, coached });
    return highlightsOf(reader, clubId, { seed, sheets, notes, events }, () =>
      db.goalReplay.findMany({ where: { matchId }, orderBy: { goal: "asc" } }),
    );
  },
});

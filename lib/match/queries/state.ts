import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { loadMatch, type Fixture } from "../live/store";
import type { Side } from "../rules/pitch";
import type { SheetPlayer } from "../rules/sheet";

type Team = Fixture["teams"][Side] & { players: Pick<SheetPlayer, "id" | "name" | "number" | "position">[] };

/** What is printed in the programme. The other side's attributes and instructions are its own business. */
function teamOf({ teams, sheets }: Fixture, side: Side): Team {
  const players = sheets[side].players.map(({ id, name, number, position }) => ({ id, name, number, position }));
  return { ...teams[side], players };
}

export const matchState = defineQuery({
  name: "match.state",
  summary: "One of your matches, as far as it has been sent to you",
  access: anyClub,
  input: z.object({ matchId: idInput }),
  async run({ db }, { clubId }, { matchId }) {
    const { id, step, fixture, record } = await loadMatch(db, clubId, matchId);
    return {
      id,
      step,
      side: fixture.side,
      matchday: fixture.matchday,
      playOff: fixture.playOff ?? false,
      rain: fixture.sheets.rain ?? false,
      ghostBoard: fixture.sheets[fixture.side].ghostBoard ?? [],
      teams: { home: teamOf(fixture, "home"), away: teamOf(fixture, "away") },
      squad: fixture.sheets[fixture.side].players,
      events: record.events,
      standing: record.standing,
    };
  },
});

import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { loadMatch, type Fixture } from "../live/store";
import type { GhostRule } from "../rules/ghost-rule";
import type { BySide, Side } from "../rules/pitch";
import type { SheetPlayer } from "../rules/sheet";

type Team = Fixture["teams"][Side] & { players: Pick<SheetPlayer, "id" | "name" | "number" | "position" | "tier">[] };

/** What is printed in the programme. The other side's attributes and instructions are its own business. */
function teamOf({ teams, sheets }: Pick<Fixture, "teams" | "sheets">, side: Side): Team {
  const players = sheets[side].players.map(({ id, name, number, position, tier }) => ({
    id,
    name,
    number,
    position,
    tier,
  }));
  return { ...teams[side], players };
}

interface Programme {
  readonly side: Side;
  readonly rain: boolean;
  readonly ghostBoard: GhostRule[];
  readonly teams: BySide<Team>;
  readonly squad: SheetPlayer[];
  readonly familiarity: Fixture["sheets"][Side]["habits"];
}

/** What the coach of one side may know of a fixture. */
export function programmeOf(fixture: Pick<Fixture, "teams" | "sheets">, side: Side): Programme {
  const { sheets } = fixture;
  return {
    side,
    rain: sheets.rain ?? false,
    ghostBoard: sheets[side].ghostBoard ?? [],
    teams: { home: teamOf(fixture, "home"), away: teamOf(fixture, "away") },
    squad: sheets[side].players,
    familiarity: sheets[side].habits,
  };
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
      ...programmeOf(fixture, fixture.side),
      matchday: fixture.matchday,
      playOff: fixture.playOff ?? false,
      events: record.events,
      standing: record.standing,
    };
  },
});

import { seedWords } from "@/lib/platform/rules/random";
import type { Sheets } from "../rules/sheet";
import { startHalf } from "./clock";
import { fieldTeam } from "./fielding";
import { Match } from "./model";
import { tire } from "./movement";

/** A match with both sides lined up for the kick-off. */
export function setUp(seed: string, sheets: Sheets): Match {
  const match = new Match(sheets);
  const { dice } = match;
  [dice.a = 0, dice.b = 0, dice.c = 0, dice.count = 0] = seedWords(seed);
  // The generator's first few numbers still resemble the seed.
  for (let turn = 0; turn < 12; turn++) dice.next();

  for (const team of match.teams) {
    const named = [...team.lineup.eleven, ...team.lineup.bench].map((id) => team.player(id));
    if (new Set(named).size < named.length) throw new RangeError(`The ${team.side} line-up names a player twice`);
    for (const player of named.slice(0, team.lineup.eleven.length)) player.playing = player.started = true;
    fieldTeam(match, team);
    team.dugout.absent = team.sheet.coach === "computer";
  }
  for (const player of match.players) tire(player, 0);
  startHalf(match, match.home);
  return match;
}

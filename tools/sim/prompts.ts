import { advance, applyCall, situationOf, startMatch, type MatchState } from "@/lib/match/engine";
import type { MatchEvent } from "@/lib/match/rules/events";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import { PLAYS } from "@/lib/match/rules/touchline";
import type { Subcommand } from "../program";
import { leagueFixtures } from "./fixtures";
import { MATCH_OPTIONS, readMatchOptions } from "./options";
import { estimate, type Reading } from "./statistics";

/** The move itself, and then time for the other side to answer it. */
const SECONDS = { move: 12, sequel: 40 };
const ANSWERS = [null, ...PLAYS];
const COLUMNS = ["scored", "shot", "corner", "offside", "ball kept", "their shot"];

export const prompts: Subcommand = {
  usage: `prompts ${MATCH_OPTIONS}`,
  summary: "Plays each counter-attack of COUNT matches once for every answer to its prompt, and once unanswered.",
  run(args) {
    const { count, seed, division, json } = readMatchOptions(args);
    const asked = [...leagueFixtures(seed, division, count)].flatMap(({ seed: own, sheets }) =>
      promptsIn(startMatch(own, { ...sheets, ground: "neutral", home: { ...sheets.home, coach: "person" } })),
    );
    if (!json) console.log(`${asked.length} prompts, % ± standard error\n${row("", COLUMNS)}`);
    for (const play of ANSWERS) {
      const sequels = asked.map((state) => sequelOf(answered(state, play)));
      const shares = COLUMNS.map((_, place) => estimate(sequels.map((one): Reading => [Number(one[place]), 0.01])));
      const cells = shares.map(({ value, error }) => `${value.toFixed(1)} ± ${error.toFixed(1)}`);
      const named = Object.fromEntries(COLUMNS.map((name, place) => [name, shares[place]]));
      console.log(json ? JSON.stringify({ play, prompts: asked.length, ...named }) : row(play ?? "unanswered", cells));
    }
  },
};

function row(name: string, cells: readonly string[]): string {
  return `${name.padEnd(14)}${cells.map((cell) => cell.padStart(13)).join("")}`;
}

function promptsIn(start: MatchState): MatchState[] {
  const found = [];
  for (let passage = advance(start); passage.stop !== "fullTime"; passage = advance(passage.state)) {
    if (passage.stop === "prompt" && situationOf(passage.state, "home").touchline.prompt) found.push(passage.state);
  }
  return found;
}

function answered(state: MatchState, play: (typeof ANSWERS)[number]): MatchState {
  if (!play) return state;
  const outcome = applyCall(state, "home", { type: "answer", play });
  if (!outcome.ok) throw new Error(`The prompt refused ${play}: ${outcome.problem.code}`);
  return outcome.state;
}

/** Whether each of `COLUMNS` came of it. */
function sequelOf(state: MatchState): boolean[] {
  const move = advance(state, { until: state.tick + SECONDS.move * TICKS_PER_SECOND });
  const rest = advance(move.state, { until: state.tick + SECONDS.sequel * TICKS_PER_SECOND });
  const events = [...move.events, ...rest.events];
  const had = (type: MatchEvent["type"], side = "home"): boolean =>
    events.some((event) => event.type === type && "side" in event && event.side === side);
  const kept = String(move.state.match.attacking) === "home";
  return [had("goal"), had("shot"), had("corner"), had("offside"), kept, had("shot", "away")];
}

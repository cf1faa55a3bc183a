import { budgetOf } from "@/lib/career/rules/books/budget";
import { clubBalance } from "@/lib/career/rules/books/finances";
import { goesUp } from "@/lib/career/rules/pyramid";
import { strengthOnPaper } from "@/lib/career/rules/scouting";
import { mean } from "@/lib/platform/rules/numbers";
import { seededRandom } from "@/lib/platform/rules/random";
import { generalAuthority, squadHappiness } from "@/lib/squad/rules/mood";
import { oneOf, readOptions, wholeNumber, type Subcommand } from "../program";
import { COACH_NAMES } from "./career/coaches";
import { SimulatedCareer, type SeasonEnd } from "./career/simulated-career";

const MOST = { careers: 100_000, seasons: 1000 };
const tenths = (value: number): number => Math.round(value * 10) / 10;

interface Line extends Omit<SeasonEnd, "books" | "squad" | "rivals"> {
  readonly promoted: boolean;
  readonly happiness: number;
  readonly authority: number;
  readonly rating: number;
  readonly rivalRating: number;
  readonly divisionLevel: number;
  readonly players: number;
  /** In euros: the club's finances, and what is left of the month's sporting budget. */
  readonly finances: number;
  readonly budgetLeft: number;
}

function lineOf({ books, squad, rivals, ...end }: SeasonEnd): Line {
  return {
    ...end,
    promoted: goesUp(end.finish) && end.division !== "elit",
    confidence: tenths(end.confidence),
    happiness: tenths(squadHappiness(squad)),
    authority: tenths(generalAuthority(squad)),
    rating: tenths(strengthOnPaper(squad)),
    rivalRating: tenths(mean(rivals.map((rival) => strengthOnPaper(rival.squad)))),
    divisionLevel: tenths(mean(rivals.map(({ level }) => level))),
    players: squad.players.length,
    finances: clubBalance(books),
    budgetLeft: budgetOf(books).left,
  };
}

function summarise(lines: readonly Line[]): string {
  const average = (figure: (line: Line) => number | boolean, scale = 1): number =>
    tenths(scale * mean(lines.map((line) => Number(figure(line)))));
  return [
    `mean place ${average((line) => line.position)}`,
    `promoted ${average((line) => line.promoted, 100)}%`,
    `sacked ${average((line) => line.sacked, 100)}%`,
    `happiness ${average((line) => line.happiness)}`,
    `rivals against their division's level ${average((line) => line.rivalRating - line.divisionLevel)}`,
  ].join(", ");
}

export const careers: Subcommand = {
  usage: "careers [--count 10] [--first 1] [--seed 1] [--coach assistant|careful|harsh] [--seasons 1] [--json]",
  summary: "Plays whole careers, every fixture on the engine, and says how each season ended.",
  async run(args) {
    const options = readOptions(args, {
      count: { type: "string", default: "10" },
      first: { type: "string", default: "1" },
      seed: { type: "string", default: "1" },
      coach: { type: "string", default: "assistant" },
      seasons: { type: "string", default: "1" },
      json: { type: "boolean" },
    });
    const count = wholeNumber("count", options.count, 1, MOST.careers);
    const first = wholeNumber("first", options.first, 1, MOST.careers);
    const coach = oneOf("coach", options.coach, COACH_NAMES);
    const bySeason = Array.from({ length: wholeNumber("seasons", options.seasons, 1, MOST.seasons) }, (): Line[] => []);
    for (let number = first; number < first + count; number++) {
      const career = new SimulatedCareer(`club${number}`, coach, seededRandom("careers", options.seed, number));
      for (const [index, lines] of bySeason.entries()) {
        const line = lineOf(career.playSeason());
        lines.push(line);
        const json = `${JSON.stringify({ career: number, season: index + 1, ...line })}\n`;
        if (options.json) await new Promise((written) => process.stdout.write(json, written));
      }
    }
    if (options.json) return;
    console.log(`${count} careers, ${coach} coach, seed ${options.seed}\n`);
    bySeason.forEach((lines, index) => console.log(`Season ${index + 1}: ${summarise(lines)}`));
  },
};

import type { TeamSheet } from "@/lib/match/rules/sheet";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { DEFAULT_INSTRUCTIONS, INSTRUCTION_OPTIONS, type Instructions } from "@/lib/squad/rules/instructions";
import type { Subcommand } from "../program";
import { generateSide } from "./fixtures";
import { headToHead, pointsOf } from "./head-to-head";
import { MATCH_OPTIONS, readMatchOptions } from "./options";

const SAMPLE = 30;
const FINALISTS = 5;
const SQUADS = 20;
/** Each of the sample is screened on this share of the matches that a finalist plays. */
const SCREENING_SHARE = 0.1;
/** And each finalist meets its answer in this share of them. */
const ANSWER_SHARE = 0.4;

/** A side's percentage of the points won by either side. Without a `rival` it meets the field. */
type Trial = (instructions: Instructions, round: string, matches: number, rival?: Instructions) => number;

/** Tries instructions out between twin squads. */
export function trial(seed: string, level: number): Trial {
  const twins = Array.from({ length: SQUADS }, (_, pair) =>
    ["ours", "theirs"].map((name) => generateSide(seededRandom(seed, pair), level, name).sheet),
  );
  return (instructions, round, matches, rival) => {
    const field = seededRandom(seed, round);
    let [won, conceded] = [0, 0];
    for (let turn = 0; turn < matches; turn++) {
      const [ours, theirs] = twins[(turn >> 1) % SQUADS] ?? [];
      if (!ours || !theirs) continue;
      const [our, their] = headToHead(
        `${seed}/${round}`,
        turn,
        told(ours, instructions),
        told(theirs, rival ?? drawn(field)),
      );
      won += pointsOf(our);
      conceded += pointsOf(their);
    }
    return Math.round((1000 * won) / (won + conceded)) / 10;
  };
}

export const tactics: Subcommand = {
  usage: `tactics ${MATCH_OPTIONS}`,
  summary: `Screens ${SAMPLE} sets of instructions against a varied field, and retests the best ${FINALISTS} on COUNT matches each.`,
  run(args) {
    const { count, seed, level, json } = readMatchOptions(args);
    const shareOfPoints = trial(seed, level);
    const random = seededRandom(seed, "sample");
    const screened = Array.from({ length: SAMPLE }, () => drawn(random))
      .map((instructions) => ({
        instructions,
        screening: shareOfPoints(instructions, "screen", Math.ceil(count * SCREENING_SHARE)),
      }))
      .sort((one, other) => other.screening - one.screening);
    if (!json)
      console.log("Share of the points (%)\nscreening  retest  against its answer  instructions other than the usual");
    for (const { instructions, screening } of screened.slice(0, FINALISTS)) {
      const retest = shareOfPoints(instructions, "retest", count);
      const answer = answerTo(instructions);
      const answered = shareOfPoints(instructions, "answer", Math.ceil(count * ANSWER_SHARE), answer);
      const shares = `${screening.toFixed(1).padStart(9)}${retest.toFixed(1).padStart(8)}${answered.toFixed(1).padStart(20)}`;
      const line = `${shares}  ${unusual(instructions)}; answer: ${unusual(answer)}`;
      console.log(json ? JSON.stringify({ instructions, screening, retest, answer, answered }) : line);
    }
  },
};

/** What a coach who knew would play: press a slow, short game and stand off a quick, direct one; go over a press. */
function answerTo({ passing, tempo, pressing }: Instructions): Instructions {
  const haste = INSTRUCTION_OPTIONS.passing.indexOf(passing) + INSTRUCTION_OPTIONS.tempo.indexOf(tempo) - 2;
  const withBall = {
    low: { passing: "short", tempo: "low" },
    medium: { passing: "direct", tempo: "low" },
    high: { passing: "direct", tempo: "high" },
  } as const;
  return {
    ...DEFAULT_INSTRUCTIONS,
    ...withBall[pressing],
    mentality: "attacking",
    aggressive: true,
    pressing: haste < 0 ? "high" : "low",
  };
}

function told(sheet: TeamSheet, instructions: Instructions): TeamSheet {
  return { ...sheet, lineup: { ...sheet.lineup, instructions } };
}

function drawn(random: Random): Instructions {
  const graded = Object.entries(INSTRUCTION_OPTIONS).map(([name, options]) => [name, random.pick<string>(options)]);
  return {
    ...DEFAULT_INSTRUCTIONS,
    ...Object.fromEntries(graded),
    wasteTime: random.chance(0.25),
    aggressive: random.chance(0.5),
  };
}

function unusual(instructions: Instructions): string {
  const usual = new Map(Object.entries(DEFAULT_INSTRUCTIONS));
  return Object.entries(instructions)
    .flatMap(([name, value]) => (usual.get(name) === value ? [] : `${name}=${value}`))
    .join(" ");
}

import { divisionLevels } from "@/lib/squad/rules/balance";
import { oneOf, readOptions, wholeNumber } from "../program";
import { BANDED_DIVISIONS } from "./match-figures";

export const MATCH_OPTIONS = "[--count 200] [--seed 1] [--division quarta|elit] [--json]";
const MOST_MATCHES = 1_000_000;

export interface MatchOptions {
  count: number;
  seed: string;
  division: (typeof BANDED_DIVISIONS)[number];
  /** The rating of a middling side in that division. */
  level: number;
  json: boolean;
}

export function readMatchOptions(args: string[]): MatchOptions {
  const { count, seed, json, ...options } = readOptions(args, {
    count: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    division: { type: "string", default: "quarta" },
    json: { type: "boolean", default: false },
  });
  const division = oneOf("division", options.division, BANDED_DIVISIONS);
  const { min, max } = divisionLevels(division);
  return { count: wholeNumber("count", count, 1, MOST_MATCHES), seed, division, level: (min + max) / 2, json };
}

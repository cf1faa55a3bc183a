import type { Personality } from "@/lib/squad/rules/character";
import { goesUp } from "../pyramid";
import type { Outcome } from "../standings";
import type { Candidate, Facts, Situation } from "./facts";
import type { Casting } from "./graph";

const RUN_LENGTH = 3;
const FEW = 3;

export const inLeague =
  (from: number, to: number) =>
  (now: Facts): boolean =>
    now.matchday >= from && now.matchday <= to;
export const margin = ({ goalsFor = 0, goalsAgainst = 0 }: Facts): number => goalsFor - goalsAgainst;
export const wentUp = ({ finish }: Facts): boolean => finish !== undefined && goesUp(finish);

export function runOf(outcome: Outcome): (now: Facts) => boolean {
  return ({ form, kind }) =>
    kind === "league" && form.slice(-RUN_LENGTH).filter((one) => one === outcome).length === RUN_LENGTH;
}

export function anyone(fits: (man: Candidate, now: Situation) => boolean): Casting {
  return (now) => now.candidates.filter((man) => fits(man, now));
}

export const starter = anyone((man) => man.isStarter);
export const best: Casting = ({ candidates }) => candidates.slice(0, FEW);
export const weakest: Casting = ({ candidates }) =>
  candidates.filter((man) => !man.isStarter && man.position !== "GK").slice(-FEW);
export const worksAs = (...jobs: Candidate["job"][]): Casting => anyone((man) => jobs.includes(man.job));

/** Those of such a character. A squad that has none lends anyone. */
export function character(...personalities: Personality[]): Casting {
  return ({ candidates }) => {
    const typecast = candidates.filter((man) => personalities.includes(man.personality));
    return typecast.length > 0 ? typecast : candidates;
  };
}

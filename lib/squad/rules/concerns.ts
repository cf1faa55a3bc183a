import { DISCIPLINE, VITAL_STEPS } from "./balance";
import type { SquadPlayer } from "./life";
import { formOf, happinessOf } from "./mood";

const [, UNHAPPY_UNDER] = VITAL_STEPS.happiness;
const [, , IN_FORM_FROM] = VITAL_STEPS.form;
const TIRED_FROM = VITAL_STEPS.fatigue.toSorted((one, other) => one - other)[1] ?? Infinity;

const SIGNS = {
  leftOut: ({ life }) => life.leftOut > 0,
  wantsMinutes: ({ life }) => life.happiness.playingTime < UNHAPPY_UNDER,
  unhappy: (player) => happinessOf(player) < UNHAPPY_UNDER,
  tired: ({ life }) => life.fatigue >= TIRED_FROM,
  oneCardAway: ({ life }) => life.yellows === DISCIPLINE.yellowsForBan - 1,
  inForm: (player) => formOf(player) >= IN_FORM_FROM,
} satisfies Record<string, (player: SquadPlayer) => boolean>;
export type Concern = keyof typeof SIGNS;

/** What a coach would want to know before he picks this man or drops him. */
export function concernsOf(player: SquadPlayer): Concern[] {
  return (Object.keys(SIGNS) as Concern[]).filter((concern) => SIGNS[concern](player));
}

import { HOUR } from "@/lib/platform/rules/time";
import { DRILLS, TREATMENT_TIME } from "./balance";
import { bedsAt, drillPlacesAt } from "./benefits";
import { levelOf, type Estate } from "./estate";
import { proGrassRelief } from "./routes";
import type { Layout } from "./tiles";

export const ACTIVITIES = ["train", "sprint", "clinic"] as const;
export type Activity = (typeof ACTIVITIES)[number];
export type Drill = keyof typeof DRILLS;

/** Where the keeper leaves a gap in the quick-time event. */
export const AIMS = ["left", "middle", "right"] as const;
export type Aim = (typeof AIMS)[number];

export interface Strain {
  readonly strain: number;
  /** When it starts to fade: the end of the drill that caused it. */
  readonly fadesFrom: number;
  /** How much fades in an hour. */
  readonly recovery: number;
}

export function strainAt({ strain, fadesFrom, recovery }: Strain, time: number): number {
  return Math.max(0, Math.ceil(strain - (recovery * Math.max(0, time - fadesFrom)) / HOUR));
}

export const energyOf = (fatigue: number, strain: number): number => Math.max(0, 100 - Math.round(fatigue) - strain);

export function strainOf(layout: Layout, drill: Drill): number {
  return Math.round((DRILLS[drill].strain * (100 - proGrassRelief(layout))) / 100);
}

export interface Athlete {
  readonly energy: number;
  readonly strain: number;
  readonly injury: { readonly weeks: number; readonly treated: boolean } | null;
  readonly activity: { readonly kind: Activity } | null;
}

export const timeOf = (activity: Activity): number => (activity === "clinic" ? TREATMENT_TIME : DRILLS[activity].time);

/** The Clinic's beds, or the Gym's places, which both drills share. */
export function roomFor(estate: Estate, squad: readonly Athlete[], wanted: Activity): { places: number; free: number } {
  const inClinic = wanted === "clinic";
  const places = inClinic ? bedsAt(levelOf(estate, "clinic")) : drillPlacesAt(levelOf(estate, "gym"));
  const taken = squad.filter(({ activity }) => activity && (activity.kind === "clinic") === inClinic);
  return { places, free: places - taken.length };
}

export type ActivityProblem =
  | {
      readonly reason:
        | "playerBusy"
        | "injured"
        | "alreadyTreated"
        | "noGym"
        | "noClinic"
        | "gymFull"
        | "clinicFull"
        | "nothingToTreat";
    }
  | { readonly reason: "tooTired"; readonly needed: number; readonly energy: number };

/** Why a footballer can't start a drill, or take a bed, now. */
export function activityProblem(
  estate: Estate,
  squad: readonly Athlete[],
  { energy, strain, injury, activity }: Athlete,
  wanted: Activity,
): ActivityProblem | undefined {
  if (activity) return { reason: "playerBusy" };
  const { places, free } = roomFor(estate, squad, wanted);
  if (wanted === "clinic") {
    if (places === 0) return { reason: "noClinic" };
    if (strain === 0 && !(injury && !injury.treated)) return { reason: injury ? "alreadyTreated" : "nothingToTreat" };
    return free > 0 ? undefined : { reason: "clinicFull" };
  }
  if (places === 0) return { reason: "noGym" };
  if (injury) return { reason: "injured" };
  if (free <= 0) return { reason: "gymFull" };
  const needed = strainOf(estate, wanted);
  return energy < needed ? { reason: "tooTired", needed, energy } : undefined;
}

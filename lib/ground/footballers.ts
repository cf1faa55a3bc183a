import type { Reader } from "@/lib/platform";
import type { Workout } from "@/lib/platform/generated/client";
import { worldInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { loadSquad } from "@/lib/squad";
import type { Player } from "@/lib/squad/rules/player";
import { energyOf, strainAt, timeOf, type Activity, type Athlete } from "./rules/drills";

type StoredWorkout = Omit<Workout, "chanceClosesAt"> & { readonly chanceClosesAt: string | null };
type Chance = "offered" | "won" | "missed";

/** A footballer as he is on the ground. Times are real. */
export interface Footballer
  extends
    Athlete,
    Pick<Player, "id" | "firstName" | "lastName" | "nickname" | "number" | "position" | "onTrial" | "tier"> {
  readonly experience: number;
  readonly fatigue: number;
  readonly activity: {
    readonly kind: Activity;
    readonly startedAt: number;
    readonly endsAt: number;
    /** From then on, while the chance is `offered`, he glints. A treatment has neither. */
    readonly glintAt: number | null;
    readonly chance: Chance | null;
  } | null;
}

export async function loadFootballers({ db, worldNow, runtime }: Reader, clubId: string): Promise<Footballer[]> {
  const squad = await loadSquad(db, clubId);
  const states = await db.$queryRaw<{ id: string; experience: number; workout: StoredWorkout | null }[]>`
    SELECT id, experience, (SELECT to_json(workout) FROM "Workout" workout WHERE "playerId" = id) AS workout
    FROM "Player" WHERE "clubId" = ${clubId}`;
  const real = (time: number): number => toReal(runtime.timeline, worldInstant(time));

  function activityOf(workout: StoredWorkout | null): Footballer["activity"] {
    if (!workout?.activity) return null;
    const kind = workout.activity as Activity;
    // An untimed chance that was opened can be looked at again. A timed one is missed unless he scores.
    const whenOpen = workout.chanceClosesAt ? "missed" : "offered";
    return {
      kind,
      startedAt: real(workout.endsAt - timeOf(kind)),
      endsAt: real(workout.endsAt),
      glintAt: workout.glintAt === null ? null : real(workout.glintAt),
      chance: workout.chance === "open" ? whenOpen : (workout.chance as Chance | null),
    };
  }

  return squad.map(({ id, firstName, lastName, nickname, number, position, onTrial, tier, life }) => {
    const { experience = 0, workout = null } = states.find((state) => state.id === id) ?? {};
    const strain = workout ? strainAt({ ...workout, fadesFrom: workout.endsAt }, worldNow) : 0;
    const fatigue = Math.round(life.fatigue);
    return {
      ...{ id, firstName, lastName, nickname, number, position, onTrial, tier, fatigue, strain },
      injury: life.injury && { weeks: life.injury.weeks, treated: life.injury.treated },
      experience,
      energy: energyOf(fatigue, strain),
      activity: activityOf(workout),
    };
  });
}

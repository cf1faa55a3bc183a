import { shownTime, type Reader } from "@/lib/platform";
import type { Workout } from "@/lib/platform/generated/client";
import type { SquadPlayer } from "@/lib/squad/rules/life";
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

type Stored = Pick<
  Footballer,
  "id" | "firstName" | "lastName" | "nickname" | "number" | "position" | "onTrial" | "tier" | "experience"
> &
  Pick<SquadPlayer["life"], "fatigue" | "injury"> & { readonly workout: StoredWorkout | null };

/** In shirt order. It reads only what the ground shows, which is a small part of a player. */
export async function loadFootballers(reader: Reader, clubId: string): Promise<Footballer[]> {
  const { db, worldNow } = reader;
  const [{ squad }] = await db.$queryRaw<[{ squad: Stored[] }]>`
    SELECT coalesce(json_agg(player ORDER BY number), '[]') AS squad FROM (
      SELECT id, "firstName", "lastName", nickname, number, position, "onTrial", tier, experience,
        life -> 'fatigue' AS fatigue, life -> 'injury' AS injury,
        (SELECT to_json(workout) FROM "Workout" workout WHERE "playerId" = id) AS workout
      FROM "Player" WHERE "clubId" = ${clubId}) player`;

  function activityOf(workout: StoredWorkout | null): Footballer["activity"] {
    if (!workout?.activity) return null;
    const kind = workout.activity as Activity;
    // An untimed chance that was opened can be looked at again. A timed one is missed unless he scores.
    const whenOpen = workout.chanceClosesAt ? "missed" : "offered";
    return {
      kind,
      startedAt: shownTime(reader, workout.endsAt - timeOf(kind)),
      endsAt: shownTime(reader, workout.endsAt),
      glintAt: shownTime(reader, workout.glintAt),
      chance: workout.chance === "open" ? whenOpen : (workout.chance as Chance | null),
    };
  }

  return squad.map(({ injury, workout, ...player }) => {
    const strain = workout ? strainAt({ ...workout, fadesFrom: workout.endsAt }, worldNow) : 0;
    const fatigue = Math.round(player.fatigue);
    return {
      ...player,
      fatigue,
      strain,
      injury: injury && { weeks: injury.weeks, treated: injury.treated },
      energy: energyOf(fatigue, strain),
      activity: activityOf(workout),
    };
  });
}

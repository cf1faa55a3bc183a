import type { View } from "@/lib/game/types";
import { suggestCallUp } from "@/lib/squad/rules/selection";
import type { Person, World } from "./world";

export async function finish(coach: Person, matchId: string | null) {
  if (!matchId) throw new Error("No match has kicked off");
  const { step } = await coach.ask("match.state", { matchId });
  await coach.do("match.advance", { matchId, step, view: "result" });
}

export async function playWeek(coach: Person) {
  const { matchId } = await coach.do("career.playWeek");
  await finish(coach, matchId);
  return matchId ?? "";
}

/** Given a ranking, a club, a season and a matchday: until then each side has won 1–0 against all those below it. */
export const DECIDE_FIXTURES = `
  UPDATE "Fixture" SET
    "homeGoals" = (array_position($1::text[], "homeId") < array_position($1::text[], "awayId"))::int,
    "awayGoals" = (array_position($1::text[], "homeId") > array_position($1::text[], "awayId"))::int
  WHERE "clubId" = $2 AND season = $3 AND matchday >= 1 AND matchday < $4`;

export function rankingWith({ clubId, teams }: View<"career.league">, place: number) {
  return teams.flatMap(({ id }) => (id === clubId ? [] : id)).toSpliced(place - 1, 0, clubId);
}

/** Moves the calendar without playing, and leaves the club in `place`. */
export async function jumpTo(world: World, coach: Person, matchday: number, place = 6) {
  const { clubId } = coach;
  await coach.do("scene.skip");
  const league = await coach.ask("career.league");
  await world.db.$executeRawUnsafe(DECIDE_FIXTURES, rankingWith(league, place), clubId, league.season, matchday);
  await world.db.career.update({ where: { clubId }, data: { matchday } });
}

export async function reachCallUp(coach: Person) {
  await coach.do("career.continue");
  const [{ fixture }, { players }] = [await coach.ask("career.next"), await coach.ask("squad.players")];
  return { fixtureId: fixture?.id ?? 0, playerIds: suggestCallUp(players, await coach.ask("squad.tactics")) };
}

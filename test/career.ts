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

/** Moves the calendar without playing. Each side has won 1–0 against all those below it, and the club is in `place`. */
export async function jumpTo(world: World, coach: Person, matchday: number, place = 6) {
  const { clubId } = coach;
  await coach.do("scene.skip");
  const { season, teams } = await coach.ask("career.league");
  const ranking = teams.map(({ id }) => id).filter((id) => id !== clubId);
  ranking.splice(place - 1, 0, clubId);
  await world.db.$executeRaw`
    UPDATE "Fixture" SET
      "homeGoals" = (array_position(${ranking}::text[], "homeId") < array_position(${ranking}::text[], "awayId"))::int,
      "awayGoals" = (array_position(${ranking}::text[], "homeId") > array_position(${ranking}::text[], "awayId"))::int
    WHERE "clubId" = ${clubId} AND season = ${season} AND matchday >= 1 AND matchday < ${matchday}`;
  await world.db.career.update({ where: { clubId }, data: { matchday } });
}

export async function reachCallUp(coach: Person) {
  await coach.do("career.continue");
  const [{ fixture }, { players }] = [await coach.ask("career.next"), await coach.ask("squad.players")];
  return { fixtureId: fixture?.id ?? 0, playerIds: suggestCallUp(players, await coach.ask("squad.tactics")) };
}

import {
  defineJob,
  keepGoing,
  nothing,
  schedule,
  transact,
  WHOLE_WORLD,
  type Context,
  type Runtime,
} from "@/lib/platform";
import { SEASONS_REMEMBERED } from "../../rules/ladder/balance";
import { divisionAfter, endOfSeason, finishLeague, seasonAt } from "../../rules/ladder/season";
import { drawnSeason, loadEntrants, type StoredEntrant } from "../entrants";
import { LEAGUES, redraw } from "../leagues";
import { queuePayments } from "./pay-season";

async function closeSeason(context: Context, season: number): Promise<void> {
  const { db } = context;
  const leagues = new Map<number | null, StoredEntrant[]>();
  for (const club of await loadEntrants(context, season)) {
    const rivals = leagues.get(club.leagueId) ?? [];
    rivals.push(club);
    leagues.set(club.leagueId, rivals);
  }
  const unplaced = leagues.get(null) ?? [];
  leagues.delete(null);
  const finishes = [...leagues.values()].flatMap((clubs) => finishLeague(clubs[0]?.division ?? "bronze", clubs));
  const people = finishes.filter(({ isComputer }) => !isComputer);
  // By hand, because `createMany` is slow when there is a row for every club.
  await db.$write`
    INSERT INTO "LadderFinish" SELECT finish.*
    FROM jsonb_populate_recordset(NULL::"LadderFinish", ${JSON.stringify(people.map((club) => ({ ...club, season })))}::jsonb) finish
    JOIN "Club" club ON club.id = finish."clubId"`;
  const owed = people.filter(({ outcome, gold }) => outcome !== "stayed" || gold > 0);
  await queuePayments(context, season, owed);
  const moved = finishes.map((club) => ({ ...club, division: divisionAfter(club.division, club.outcome) }));
  await redraw(context, season + 1, [...moved, ...unplaced]);
  await db.ladderScore.deleteMany({ where: { season: { lte: season } } });
  await db.ladderFinish.deleteMany({ where: { season: { lte: season - SEASONS_REMEMBERED } } });
}

export const turnSeason = defineJob({
  name: "ladder.turnSeason",
  clock: "world",
  payload: nothing,
  subjects: () => [LEAGUES, WHOLE_WORLD],
  async run(context) {
    const current = seasonAt(context.worldNow);
    const drawn = (await drawnSeason(context.db)) ?? current;
    if (drawn < current) await closeSeason(context, drawn);
    await schedule(context, turnSeason, endOfSeason(Math.min(drawn + 1, current)), {});
  },
});

/** Gives a league to every club of a world that was stored before there was a ladder, and keeps the seasons turning. */
export async function startLadder(runtime: Runtime): Promise<void> {
  const season = async ({ db, worldNow }: Context): Promise<number> => (await drawnSeason(db)) ?? seasonAt(worldNow);
  await transact(runtime, [LEAGUES], async (context) => {
    if (!(await context.db.club.findFirst({ where: { ladderPlace: null }, select: { id: true } }))) return;
    const drawn = await season(context);
    await redraw(context, drawn, await loadEntrants(context, drawn));
  });
  await keepGoing(runtime, turnSeason, async (context) => endOfSeason(await season(context)));
}

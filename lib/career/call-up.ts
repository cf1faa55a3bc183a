import { defineHandler, refuse, type Context } from "@/lib/platform";
import { lineupChosen, playerLeaving, storeSquadState, upholdObjection } from "@/lib/squad";
import { restrictLineup } from "@/lib/squad/rules/lineup-operations";
import { reactToCallUp } from "@/lib/squad/rules/matchday";
import { fullName } from "@/lib/squad/rules/names";
import { objectionToLineup } from "@/lib/squad/rules/selection";
import type { SquadState } from "@/lib/squad/rules/state";
import { findProgress, type OwnFixture, type Progress } from "./progress";
import { kindOf } from "./rules/calendar";
import { selectable } from "./rules/selectable";
import { tellStories } from "./stories";

/** Files a list that is known to be legal. Each player reacts to it here, and so only once. */
export async function fileCallUp(
  context: Context,
  progress: Progress & { fixture: OwnFixture },
  squad: SquadState,
  callUp: string[],
): Promise<void> {
  const { db } = context;
  const { clubId, fixture, matchday } = progress;
  const called = squad.players.filter(({ id }) => callUp.includes(id));
  const lineup = restrictLineup(squad.lineup, called);
  await storeSquadState(db, clubId, { ...reactToCallUp(squad, callUp, kindOf(matchday)), lineup });
  await db.fixture.updateMany({ where: { id: fixture.id }, data: { callUp } });
  const announced = { ...progress, fixture: { ...fixture, callUp } };
  await tellStories(context, announced, "afterCallUp");
  await tellStories(context, announced, "beforeMatch");
}

/** Only those who may play in this week's match can be picked for it, and once it has a list, only those on it. */
export const holdLineupToCallUp = defineHandler(lineupChosen, async (context, { clubId, lineup, squad }) => {
  const fixture = (await findProgress(context, clubId))?.fixture;
  if (!fixture || fixture.matchId) return;
  const kind = kindOf(fixture.matchday);
  const callUp = selectable(squad, kind, fixture.callUp).map(({ id }) => id);
  upholdObjection(objectionToLineup(lineup, squad, callUp, kind));
});

export const keepCalledPlayer = defineHandler(playerLeaving, async (context, { clubId, player }) => {
  const fixture = (await findProgress(context, clubId))?.fixture;
  if (fixture?.callUp.includes(player.id)) throw refuse("career.onTheList", { player: fullName(player) });
});

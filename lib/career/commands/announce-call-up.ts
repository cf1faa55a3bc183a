import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, nothing, refuse, rowIdInput } from "@/lib/platform";
import { loadLineup, loadSquad, storeLineup, upholdObjection } from "@/lib/squad";
import { restrictLineup } from "@/lib/squad/rules/lineup-operations";
import { objectionToCallUp } from "@/lib/squad/rules/selection";
import { loadProgress, requireNextFixture, tellProgress } from "../progress";

/** Far above any squad, so that a list that is merely too long meets the rule and its explanation. */
const MOST_IDS = 100;

export const announceCallUp = defineCommand({
  name: "career.announceCallUp",
  summary:
    "Files the list of 11 to 18 for the next fixture and fits the line-up to it. It may be amended until kick-off",
  access: anyClub,
  input: z.object({ fixtureId: rowIdInput, playerIds: z.array(idInput).max(MOST_IDS) }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { fixtureId, playerIds }) {
    const { db } = context;
    const fixture = await requireNextFixture(db, await loadProgress(db, clubId), fixtureId);
    const squad = await loadSquad(db, clubId);
    upholdObjection(objectionToCallUp(playerIds, squad));
    const called = squad.filter(({ id }) => playerIds.includes(id));
    const callUp = called.map(({ id }) => id);
    if (callUp.join() === fixture.callUp.join()) return {};
    if (fixture.matchId) throw refuse("career.listClosed");

    await db.fixture.update({ where: { id: fixtureId }, data: { callUp } });
    await storeLineup(db, clubId, restrictLineup(await loadLineup(db, clubId), called));
    tellProgress(context, clubId);
    return {};
  },
});

import { defineHandler } from "@/lib/platform";
import { lineupChosen, upholdObjection } from "@/lib/squad";
import { objectionToLineup } from "@/lib/squad/rules/selection";
import { findProgress } from "./progress";
import { stepOf } from "./rules/steps";

/** From the announcement to the kick-off, only those on the list may start or sit on the bench. */
export const holdLineupToCallUp = defineHandler(lineupChosen, async ({ db }, { clubId, lineup, squad }) => {
  const fixture = (await findProgress(db, clubId))?.fixture;
  if (fixture && stepOf(fixture) === "kickOff") upholdObjection(objectionToLineup(lineup, squad, fixture.callUp));
});

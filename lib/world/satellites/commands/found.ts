import { anyClub, defineCommand, idInput, refuse } from "@/lib/platform";
import { cellInput } from "../../map/inputs";
import { isCellFree } from "../../map/sites";
import { depart, ownGroundSite } from "../../marches/depart";
import { subjectsOf } from "../../marches/march";
import { absenceRefusal } from "../../marches/objection";
import { departureOutput, shownDeparture } from "../../marches/shown";
import { nameInput } from "../inputs";
import { requireRoomToFound } from "../room";

export const found = defineCommand({
  name: "satellite.found",
  summary: "Sends a Dealmaker to found a satellite on a free cell, from the home ground unless `fromId` is given",
  access: anyClub,
  input: cellInput.extend({ name: nameInput, fromId: idInput.optional() }),
  output: departureOutput,
  subjects: ({ clubId }, { fromId = clubId }) => subjectsOf([clubId, fromId]),
  async run(context, { clubId }, { x, y, name, fromId = clubId }) {
    const { db } = context;
    const [from, to] = [await ownGroundSite(db, clubId, fromId), { x, y }];
    const absence = await absenceRefusal(context, clubId);
    if (absence) throw absence;
    await requireRoomToFound(db, clubId);
    if (!(await isCellFree(db, to))) throw refuse("satellite.notFree");
    if (await db.march.count({ where: { clubId, mission: "found", leg: "out", ...to } })) {
      throw refuse("satellite.alreadyGoing");
    }
    const march = await depart(context, { clubId, from, to, name, mission: "found", troops: { dealmaker: 1 } });
    return shownDeparture(context, march);
  },
});

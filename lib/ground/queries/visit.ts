import { z } from "zod";
import { anyClub, defineQuery, idInput, missing } from "@/lib/platform";
import { loadSquad } from "@/lib/squad";
import { PUBLIC_FIELDS, toPublicGround } from "../public-ground";

export const visit = defineQuery({
  name: "ground.visit",
  summary: "A club's ground as a visitor sees it: no levels, stock or works",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  async run({ db }, _visitor, { clubId }) {
    const row = await db.ground.findUnique({ where: { id: clubId }, select: { ...PUBLIC_FIELDS, tiles: true } });
    if (!row) throw missing("club.unknown");
    const footballers = (await loadSquad(db, clubId)).map(({ id, number, position }) => ({ id, number, position }));
    return { ...toPublicGround(row), tiles: row.tiles, footballers };
  },
});

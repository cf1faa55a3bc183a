import { z } from "zod";
import { anyClub, defineQuery, idInput, missing } from "@/lib/platform";
import { loadSquad } from "@/lib/squad";
import { groundsOf, PUBLIC_FIELDS, toPublicGround } from "../public-ground";

export const visit = defineQuery({
  name: "ground.visit",
  summary: "A club's ground as a visitor sees it: no levels, stock or works",
  access: anyClub,
  input: z.object({ clubId: idInput.describe("A club, for its home ground, or a satellite") }),
  async run({ db }, _visitor, { clubId: id }) {
    const row = await db.ground.findUnique({ where: { id }, select: { ...PUBLIC_FIELDS, tiles: true } });
    if (!row) throw missing("club.unknown");
    const grounds = await groundsOf(db, row.club.id);
    const name = grounds.find((ground) => ground.id === id)?.name ?? null;
    const footballers = (id === row.club.id ? await loadSquad(db, id) : []).map(({ id, number, position, tier }) => ({
      id,
      number,
      position,
      tier,
    }));
    return { ...toPublicGround(row), id, name, grounds, tiles: row.tiles, footballers };
  },
});

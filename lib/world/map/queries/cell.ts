import { anyClub, defineQuery } from "@/lib/platform";
import { isBuildable } from "../../rules/map/placement";
import { cellInput } from "../inputs";
import { outlookOf, placesOf } from "../places";

export const cell = defineQuery({
  name: "map.cell",
  summary: "What stands on a cell, and whether a satellite could",
  access: anyClub,
  input: cellInput,
  async run(reader, { clubId }, { x, y }) {
    const [outlook, [site]] = await Promise.all([
      outlookOf(reader, clubId),
      reader.db.$queryRaw<{ id: string }[]>`SELECT id FROM "Site" WHERE x = ${x} AND y = ${y}`,
    ]);
    const [place] = site ? await placesOf(reader, outlook, [site.id]) : [];
    return { place: place ?? null, isFree: !site && isBuildable({ x, y }) };
  },
});

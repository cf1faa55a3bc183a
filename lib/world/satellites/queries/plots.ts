import { anyClub, defineQuery } from "@/lib/platform";
import { cellInput } from "../../map/inputs";
import { PLOTS_AROUND } from "../../rules/satellites/balance";

const around = (middle: number): { gte: number; lte: number } => ({
  gte: middle - PLOTS_AROUND,
  lte: middle + PLOTS_AROUND,
});

export const plots = defineQuery({
  name: "satellite.plots",
  summary: "The cells within three of x, y, either way, on which a ground already stands",
  access: anyClub,
  input: cellInput,
  async run({ db }, { clubId }, { x, y }) {
    const sites = await db.site.findMany({
      where: { x: around(x), y: around(y), groundId: { not: null } },
      select: { x: true, y: true, ground: { select: { clubId: true } } },
    });
    return { x, y, taken: sites.map(({ ground, ...cell }) => ({ ...cell, isOwn: ground?.clubId === clubId })) };
  },
});

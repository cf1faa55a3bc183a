import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import type { House } from "../../rules/houses";

export const manner = defineQuery({
  name: "computer.alliance",
  summary: "Which of the world's own alliances this is, which decides how it answers. None for any other",
  access: anyClub,
  input: z.object({ allianceId: idInput }),
  async run({ db }, _club, { allianceId }) {
    const row = await db.computerAlliance.findUnique({ where: { allianceId } });
    return { house: (row?.house ?? null) as House | null };
  },
});

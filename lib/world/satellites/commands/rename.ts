import { z } from "zod";
import { requireVoice } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { ownGroundSite } from "../../marches/depart";
import { subjectsOf } from "../../marches/march";
import { nameInput } from "../inputs";
import { nameSatellite } from "../naming";

export const rename = defineCommand({
  name: "satellite.rename",
  summary: "Gives one of the caller's satellites another name",
  access: anyClub,
  input: z.object({ groundId: idInput, name: nameInput }),
  output: nothing,
  subjects: ({ clubId }, { groundId }) => subjectsOf([clubId, groundId]),
  async run(context, { clubId }, { groundId, name }) {
    if ((await ownGroundSite(context.db, clubId, groundId)).kind === "home") throw refuse("satellite.isHome");
    await requireVoice(context, clubId, name);
    await nameSatellite(context, groundId, name);
    return {};
  },
});

import { z } from "zod";
import { anyClub, defineCommand } from "@/lib/platform";
import { buildingOf } from "../ground";
import { chosenGround, groundInput, kindInput } from "../inputs";
import { settleOwn } from "../owned";
import { startWork } from "../works";

export const upgrade = defineCommand({
  name: "ground.upgrade",
  summary: "Starts raising a building one level. It goes on working meanwhile",
  access: anyClub,
  input: groundInput.extend({ kind: kindInput }),
  output: z.object({ endsAt: z.number() }),
  subjects: chosenGround,
  async run(context, { clubId }, { groundId, kind }) {
    const ground = await settleOwn(context, clubId, groundId);
    return startWork(context, ground, buildingOf(ground, kind));
  },
});

import { z } from "zod";
import { anyClub, defineCommand, refuse } from "@/lib/platform";
import { chosenGround, placedInput } from "../inputs";
import { settleOwn } from "../owned";
import { placementProblem } from "../rules/grid";
import { uphold } from "../uphold";
import { startWork } from "../works";

export const build = defineCommand({
  name: "ground.build",
  summary: "Starts a new building with its top-left tile at x, y",
  access: anyClub,
  input: placedInput,
  output: z.object({ endsAt: z.number() }),
  subjects: chosenGround,
  async run(context, { clubId }, { groundId, ...placed }) {
    const ground = await settleOwn(context, clubId, groundId);
    if (ground.buildings.some(({ kind }) => kind === placed.kind)) throw refuse("ground.alreadyBuilt");
    uphold(placementProblem(ground.buildings, placed));
    return startWork(context, ground, placed);
  },
});

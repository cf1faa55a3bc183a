import { z } from "zod";
import { anyClub, defineCommand } from "@/lib/platform";
import { buildingOf, settle } from "../ground";
import { kindInput, ownGround } from "../inputs";
import { startWork } from "../works";

export const upgrade = defineCommand({
  name: "ground.upgrade",
  summary: "Starts raising a building one level. It goes on working meanwhile",
  access: anyClub,
  input: z.object({ kind: kindInput }),
  output: z.object({ endsAt: z.number() }),
  subjects: ownGround,
  async run(context, { clubId }, { kind }) {
    const ground = await settle(context, clubId);
    return startWork(context, ground, buildingOf(ground, kind));
  },
});

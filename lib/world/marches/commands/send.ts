import { z } from "zod";
import { anyClub, defineCommand, idInput } from "@/lib/platform";
import { toReal } from "@/lib/platform/rules/timeline";
import { troopsInput } from "../../supporters/inputs";
import { sendMarch } from "../depart";
import { subjectsOf } from "../march";

export const send = defineCommand({
  name: "march.send",
  summary: "Sends supporters on an away day or as a reinforcement, from the home ground unless `fromSiteId` is given",
  access: anyClub,
  input: z.object({
    fromSiteId: idInput.optional(),
    toSiteId: idInput,
    mission: z.enum(["attack", "reinforce"]),
    troops: troopsInput,
  }),
  output: z.object({ marchId: z.string(), arrivesAt: z.number() }),
  subjects: ({ clubId }, { fromSiteId = clubId, toSiteId }) => subjectsOf([clubId, fromSiteId, toSiteId]),
  async run(context, { clubId }, { fromSiteId = clubId, ...order }) {
    const march = await sendMarch(context, { ...order, clubId, fromSiteId });
    return { marchId: march.id, arrivesAt: toReal(context.runtime.timeline, march.arrivesAt) };
  },
});

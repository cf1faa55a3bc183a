import { z } from "zod";
import { anyClub, defineCommand, idInput } from "@/lib/platform";
import { troopsInput } from "../../supporters/inputs";
import { sendMarch } from "../depart";
import { subjectsOf } from "../march";
import { departureOutput, shownDeparture } from "../shown";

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
  output: departureOutput,
  subjects: ({ clubId }, { fromSiteId = clubId, toSiteId }) => subjectsOf([clubId, fromSiteId, toSiteId]),
  async run(context, { clubId }, { fromSiteId = clubId, ...order }) {
    const march = await sendMarch(context, { ...order, clubId, fromSiteId });
    return shownDeparture(context, march);
  },
});

import { z } from "zod";
import { anyClub, defineCommand, idInput, missing, nothing } from "@/lib/platform";
import { findSite } from "../../map/sites";
import { sendHome } from "../../marches/guests";
import { subjectsOf } from "../../marches/march";
import { isGuest, loadGarrisons } from "../garrisons";

export const sendGuestsHome = defineCommand({
  name: "supporters.sendHome",
  summary: "Sends home the supporters from `homeId` who stand at `siteId`. Their club may, and so may their host",
  access: anyClub,
  input: z.object({ siteId: idInput, homeId: idInput }),
  output: nothing,
  subjects: (_, { siteId, homeId }) => subjectsOf([siteId, homeId]),
  async run(context, { clubId }, { siteId, homeId }) {
    const site = await findSite(context.db, siteId);
    const [guests] = (await loadGarrisons(context.db, { siteId, homeId })).filter(isGuest);
    // A stranger gets the same answer whether anyone stands there or not.
    if (!site || !guests || (guests.clubId !== clubId && site.clubId !== clubId))
      throw missing("supporters.noSuchGuests");
    await sendHome(context, site, [guests], guests.clubId === clubId ? undefined : "host");
    return {};
  },
});

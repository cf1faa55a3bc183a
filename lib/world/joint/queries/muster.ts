import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { groundSitesOf, loadSite } from "../../map/sites";
import { travelTime } from "../../rules/map/cells";
import { SUPPORTERS } from "../../rules/supporters/balance";
import { NOBODY, troopsFrom } from "../../rules/supporters/troops";
import { loadGarrisons } from "../../supporters/garrisons";

export const muster = defineQuery({
  name: "supporters.muster",
  summary: "Who is at home at each of the caller's grounds, and the real milliseconds that each kind takes to a place",
  access: anyClub,
  input: z.object({ siteId: idInput }),
  async run({ db, runtime }, { clubId }, { siteId }) {
    const to = await loadSite(db, siteId);
    const grounds = (await groundSitesOf(db, clubId)).filter(({ id }) => id !== siteId);
    const garrisons = await loadGarrisons(db, { clubId });
    return {
      grounds: grounds.map(({ id, name, ...from }) => ({
        id,
        name,
        troops: garrisons.find((garrison) => garrison.siteId === id && garrison.homeId === id)?.troops ?? NOBODY,
        journeys: troopsFrom((kind) =>
          Math.ceil(travelTime(from, to, SUPPORTERS[kind].speed) / runtime.config.worldSpeed),
        ),
      })),
    };
  },
});

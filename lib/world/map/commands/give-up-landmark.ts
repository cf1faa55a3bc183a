import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { loadSite, siteSubject } from "../sites";
import { applyBonuses, handOver } from "../landmarks/holding";

export const giveUpLandmark = defineCommand({
  name: "map.giveUpLandmark",
  summary: "Gives a landmark back to its locals. Whoever stands there goes home",
  access: anyClub,
  input: z.object({ siteId: idInput }),
  output: nothing,
  subjects: ({ clubId }, { siteId }) => [clubSubject(clubId), siteSubject(siteId)],
  async run(context, { clubId }, { siteId }) {
    const site = await loadSite(context.db, siteId);
    if (site.kind !== "landmark" || site.clubId !== clubId) throw refuse("world.notYourLandmark");
    await handOver(context, site, null, "closed");
    await applyBonuses(context, clubId);
    return {};
  },
});

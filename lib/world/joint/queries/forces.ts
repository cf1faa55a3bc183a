import { loadRoster, memberWhoMay } from "@/lib/alliances";
import { defineQuery, nothing } from "@/lib/platform";
import { SITE_FIELDS, toSite } from "../../map/sites";
import { placeOf } from "../../marches/shown";
import { NOBODY } from "../../rules/supporters/troops";
import { supporterTotals } from "../../supporters/garrisons";

export const forces = defineQuery({
  name: "alliance.forces",
  summary: "Where each member's grounds are, and its supporters in all. Not where they stand, nor any being recruited",
  access: memberWhoMay("seeSupporters"),
  input: nothing,
  async run({ db, runtime }, { allianceId }) {
    const { members } = await loadRoster(db, allianceId);
    const clubIds = members.map(({ clubId }) => clubId);
    const where = { ground: { clubId: { in: clubIds } } };
    const sites = (
      await db.site.findMany({ where, select: SITE_FIELDS, orderBy: [{ kind: "asc" }, { number: "asc" }] })
    ).map(toSite);
    const totals = await supporterTotals(db, clubIds);
    return {
      worldSpeed: runtime.config.worldSpeed,
      members: members.map(({ club }) => ({
        club,
        grounds: sites.filter(({ clubId }) => clubId === club.id).map(placeOf),
        troops: totals.get(club.id) ?? NOBODY,
      })),
    };
  },
});

import { loadRoster, memberWhoMay } from "@/lib/alliances";
import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadSites, SITE_FIELDS, toSite } from "../../map/sites";
import { placeOf } from "../../marches/shown";
import { NOBODY, together } from "../../rules/supporters/troops";
import { isGuest, loadGarrisons, supporterTotals } from "../../supporters/garrisons";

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

export const posts = defineQuery({
  name: "supporters.posts",
  summary: "Everyone who stands at each place of another club where the caller has reinforcements",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const siteIds = (await loadGarrisons(db, { clubId })).filter(isGuest).map(({ siteId }) => siteId);
    const sites = [...(await loadSites(db, siteIds)).values()].filter((site) => site.clubId !== clubId);
    const garrisons = await loadGarrisons(db, { siteId: { in: siteIds } });
    const indoors = await db.camp.findMany({
      where: { siteId: { in: siteIds }, indoors: true },
      select: { siteId: true },
    });
    const clubIds = [...garrisons, ...sites].flatMap((held) => held.clubId ?? []);
    const clubs = (
      await db.club.findMany({ where: { id: { in: clubIds } }, select: BADGE_FIELDS, orderBy: { nameKey: "asc" } })
    ).map(toBadge);
    return {
      posts: sites.map((site) => {
        const here = garrisons.filter(({ siteId }) => siteId === site.id);
        const hostIsIndoors = indoors.some(({ siteId }) => siteId === site.id);
        return {
          site: placeOf(site),
          club: clubs.find(({ id }) => id === site.clubId) ?? null,
          crowd: clubs.flatMap((club) => {
            const theirs = here.filter((garrison) => garrison.clubId === club.id).map(({ troops }) => troops);
            return theirs.length === 0
              ? []
              : { club, troops: together(theirs), indoors: hostIsIndoors && club.id === site.clubId };
          }),
        };
      }),
    };
  },
});

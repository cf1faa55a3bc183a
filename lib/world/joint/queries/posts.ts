import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadSites } from "../../map/sites";
import { placeOf } from "../../marches/shown";
import { together } from "../../rules/supporters/troops";
import { isGuest, loadGarrisons } from "../../supporters/garrisons";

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

import { z } from "zod";
import { nextDuelAt } from "@/lib/duels";
import { anyClub, defineQuery, idInput, refuse, shownTime } from "@/lib/platform";
import { defenderOf } from "../../map/entry";
import { groundSitesOf, loadSite } from "../../map/sites";
import { troopsAtHome } from "../../supporters/garrisons";
import { ownGroundSite } from "../depart";
import { judge } from "../objection";
import { placeOf } from "../shown";

export const route = defineQuery({
  name: "march.route",
  summary: "What the caller could send to a site, and why it would be refused",
  access: anyClub,
  input: z.object({ fromSiteId: idInput.optional(), toSiteId: idInput, mission: z.enum(["attack", "reinforce"]) }),
  async run(reader, { clubId }, { fromSiteId = clubId, toSiteId, mission }) {
    const { db } = reader;
    const [from, to] = [await ownGroundSite(db, clubId, fromSiteId), await loadSite(db, toSiteId)];
    const { refusal: objection, bonus } = await judge(reader, { clubId, from, to, mission });
    const refusal = objection ?? (from.id === to.id ? refuse("march.alreadyThere") : null);
    const hasMatch = mission === "attack" && to.kind === "home";
    const holidays = await db.holiday.findMany({
      where: { clubId: { in: [clubId, to.clubId ?? clubId] }, endsAt: { gt: reader.worldNow } },
    });
    return {
      /** Nobody may arrive during one. */
      holidays: holidays.map((holiday) => ({
        whose: holiday.clubId === clubId ? "own" : "theirs",
        startsAt: shownTime(reader, holiday.startsAt),
        endsAt: shownTime(reader, holiday.endsAt),
      })),
      from: placeOf(from),
      to: { ...placeOf(to), clubId: to.clubId },
      /** Whom an attack would be on: the club of the place, or the Jarl of those who hold the arena. */
      defenderId: await defenderOf(db, to),
      mission,
      grounds: (await groundSitesOf(db, clubId)).map(placeOf),
      atHome: await troopsAtHome(db, from.id),
      worldSpeed: reader.runtime.config.worldSpeed,
      bonus,
      refusal: refusal && { code: refusal.code, params: refusal.params },
      /** Until then the two clubs have played their matches for the day, so there are only the stands. */
      noMatchUntil: shownTime(reader, hasMatch ? await nextDuelAt(reader, clubId, to.id) : null),
    };
  },
});

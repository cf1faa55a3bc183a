import { memberWhoMay } from "@/lib/alliances";
import { loadBadges } from "@/lib/clubs";
import { defineQuery, nothing, shownTime, type Reader } from "@/lib/platform";
import { arenaKeeper } from "../../map/arena/era";
import { ARENA_ID } from "../../map/sites";
import { loadMarches, type March } from "../../marches/march";
import { ATTACKS_SHOWN } from "../../rules/joint/balance";
import { headcount, together } from "../../rules/supporters/troops";
import { friendsOf } from "../alarm";

async function attacksOnFriends(reader: Reader, allianceId: string): Promise<March[]> {
  const friendIds = (await friendsOf(reader, allianceId)).map(({ clubId }) => clubId);
  const holdArena = friendIds.includes((await arenaKeeper(reader.db)) ?? "");
  const places = [
    { targetClubId: { in: friendIds } },
    ...(holdArena ? [{ siteId: ARENA_ID, clubId: { notIn: friendIds } }] : []),
  ];
  const where = { OR: places, leg: "out", mission: "attack", arrivesAt: { gt: reader.worldNow } };
  return loadMarches(reader.db, where, ATTACKS_SHOWN);
}

const distinct = <Item>(items: readonly (Item | null)[]): Item[] => [...new Set(items)].filter((item) => item !== null);

export const attacks = defineQuery({
  name: "alliance.attacks",
  summary: "The places of members and allies that away days are heading for: from whom and when, never with what",
  access: memberWhoMay("seeSupporters"),
  input: nothing,
  async run(reader, { allianceId, clubId }) {
    const { db } = reader;
    const marches = await attacksOnFriends(reader, allianceId);
    const siteIds = distinct(marches.map(({ siteId }) => siteId));
    const clubIds = distinct(marches.flatMap((march) => [march.clubId, march.targetClubId]));
    const clubs = [...(await loadBadges(db, clubIds)).values()];
    const help = await loadMarches(db, { clubId, siteId: { in: siteIds }, leg: "out", mission: "reinforce" });
    const places = siteIds.flatMap((siteId) => {
      const coming = marches.filter((march) => march.siteId === siteId);
      const [first] = coming;
      const club = clubs.find(({ id }) => id === first?.targetClubId) ?? null;
      if (!first) return [];
      const waves = distinct(coming.map(({ arrivesAt }) => arrivesAt)).map((at) => ({
        arrivesAt: shownTime(reader, at),
        from: clubs.filter(({ id }) => coming.some((march) => march.clubId === id && march.arrivesAt === at)),
      }));
      const site = { id: siteId, kind: first.siteKind ?? "home", name: first.siteName, x: first.x, y: first.y };
      const sent = together(help.filter((march) => march.siteId === siteId).map(({ troops }) => troops));
      return { site, club, waves, ownHelp: headcount(sent) };
    });
    return { places };
  },
});

export const alerts = defineQuery({
  name: "alliance.alerts",
  summary: "How many plans wait for the caller's answer, how many friends' places are under attack, and until when",
  access: memberWhoMay("seeSupporters"),
  input: nothing,
  async run(reader, { allianceId, clubId }) {
    const { db, worldNow } = reader;
    const marches = await attacksOnFriends(reader, allianceId);
    const plan = { allianceId, calledOff: null, arrivesAt: { gt: worldNow } };
    return {
      plans: await db.planPart.count({ where: { clubId, state: "invited", plan } }),
      attacks: distinct(marches.map(({ siteId }) => siteId)).length,
      nextArrivalAt: shownTime(reader, marches[0]?.arrivesAt),
    };
  },
});

import { expect, test } from "vitest";
import { setClubFrozen } from "@/lib/fair-play";
import { groundNow } from "@/lib/ground";
import { transact } from "@/lib/platform";
import { reader } from "@/lib/platform/context";
import { after, DAY, HOUR } from "@/lib/platform/rules/time";
import { enlist, foundAlliance, noticeKinds } from "@/test/alliance";
import { setLevels } from "@/test/ground";
import { moveHome } from "@/test/map";
import { refused } from "@/test/refused";
import { atHome, giveSupporters, marchOn, passUntil, some } from "@/test/supporters";
import { endProtection } from "@/test/truce";
import { PASSWORD, useWorld } from "@/test/world";
import { sendMarch } from "../../marches/depart";
import { troopsOf } from "../../rules/supporters/troops";
import { loadGarrisons } from "../../supporters/garrisons";

const world = useWorld({ withoutCareers: true });

/** +25% corn, +50% coffee, and +25% of both. */
const [MARKET, ROASTERY, TWIN] = ["landmark_63_63", "landmark_64_64", "landmark_68_60"];
const LOCALS = { regulars: 30, stewards: 10, oldGuard: 5 };

async function clubAt(x, y, clubhouse) {
  const club = await world.club();
  await moveHome(world, club, { x, y });
  await setLevels(world, club, { clubhouse });
  await endProtection(world);
  return club;
}

const bonuses = async ({ clubId }) => some((await groundNow(reader(world.runtime), clubId)).modifiers.bonuses);
const held = async (club) => (await club.ask("map.mine")).landmarks.map(({ id }) => id);
const standing = async (siteId) => (await loadGarrisons(world.db, { siteId })).map(({ troops }) => some(troops));
const attack = (club, toSiteId, drummers = 100) =>
  club.do("march.send", { toSiteId, mission: "attack", troops: { drummers } });

test("a club beats the locals for a landmark, within its reach and its limit, and its alliance hears of the bonus", async () => {
  const [club, mate] = [await clubAt(60, 60, 4), await clubAt(70, 60, 1)];
  await foundAlliance(club);
  await enlist(club, mate);
  await giveSupporters(world, club, { drummers: 100 });
  await refused(attack(club, MARKET), "world.noRoom", { level: 5 });
  await setLevels(world, club, { clubhouse: 5 });
  await refused(attack(club, TWIN), "world.outOfReach");
  await refused(marchOn(world, club, MARKET, { stewards: 10 }, "reinforce"), "world.nobodyToReinforce");

  await marchOn(world, club, MARKET, { regulars: 30 });
  expect([await held(club), await standing(MARKET)]).toEqual([[], [LOCALS]]);
  await marchOn(world, club, MARKET, { drummers: 40 });
  expect([await held(club), await standing(MARKET), await bonuses(club)]).toEqual([[MARKET], [], { corn: 25 }]);
  expect(await world.db.battleTally.count()).toBe(0);
  expect((await mate.ask("inbox.list")).notices[0]).toMatchObject({
    kind: "landmarkClaimed",
    href: "/world?x=63&y=63",
    params: { type: "market", percent: 25, first: "corn" },
  });
  expect((await mate.ask("map.cell", { x: 63, y: 63 })).place).toMatchObject({ relation: "mate", ground: null });

  await refused(attack(club, ROASTERY, 50), "world.noRoom", { level: 8 });
  await setLevels(world, club, { clubhouse: 8 });
  await marchOn(world, club, ROASTERY, { drummers: 80 });
  expect(await bonuses(club)).toEqual({ corn: 25, coffee: 50 });

  await marchOn(world, mate, MARKET, { stewards: 10 }, "reinforce");
  await refused(mate.do("map.giveUpLandmark", { siteId: MARKET }), "world.notYourLandmark");
  await refused(club.do("map.giveUpLandmark", { siteId: club.clubId }), "world.notYourLandmark");
  await club.do("map.giveUpLandmark", { siteId: MARKET });
  expect([await held(club), await standing(MARKET), await bonuses(club)]).toEqual([
    [ROASTERY],
    [LOCALS],
    { coffee: 50 },
  ]);
  await passUntil(world, (await mate.ask("march.list")).own[0].arrivesAt);
  expect(await atHome(world, mate)).toEqual({ stewards: 10 });
});

test("a landmark is taken from its holder, only freed from too far, and freed when its holder is banned or closes", async () => {
  const [holder, rival, distant] = [await clubAt(60, 60, 5), await clubAt(66, 62, 5), await clubAt(75, 63, 5)];
  await marchOn(world, holder, MARKET, { drummers: 40 });
  await marchOn(world, holder, MARKET, { oldGuard: 20 }, "reinforce");
  await marchOn(world, rival, MARKET, { regulars: 10 });
  expect(await held(holder)).toEqual([MARKET]);
  await marchOn(world, rival, MARKET, { drummers: 60 });
  expect([await held(rival), await bonuses(rival), await bonuses(holder)]).toEqual([[MARKET], { corn: 25 }, {}]);
  expect(await standing(MARKET)).toEqual([]);
  expect(await world.db.battleTally.count()).toBe(2);
  expect(await noticeKinds(holder)).toContain("landmarkLost");

  await marchOn(world, distant, MARKET, { scooterCrew: 10 });
  expect([await held(distant), await bonuses(rival), await standing(MARKET)]).toEqual([[], {}, [LOCALS]]);
  expect(await noticeKinds(distant)).toContain("landmarkFreed");

  await marchOn(world, holder, MARKET, { drummers: 40 });
  expect(await held(holder)).toEqual([MARKET]);
  await transact(world.runtime, [], (context) => setClubFrozen(context, holder.clubId, true));
  await world.runJobs();
  expect([await held(holder), await bonuses(holder)]).toEqual([[], {}]);

  await marchOn(world, rival, MARKET, { drummers: 40 });
  expect(await held(rival)).toEqual([MARKET]);
  await rival.do("account.delete", { email: rival.email, current: PASSWORD });
  await passUntil(world, world.now + DAY);
  expect((await holder.ask("map.cell", { x: 63, y: 63 })).place.club).toBeNull();
  expect(await standing(MARKET)).toEqual([LOCALS]);
});

test("two marches that arrive together win one landmark for a club with room for one", { tags: "race" }, async () => {
  const club = await clubAt(64, 63, 5);
  await giveSupporters(world, club, { drummers: 200 });
  const [{ arrivesAt }] = await Promise.all([attack(club, MARKET), attack(club, ROASTERY)]);
  world.pass(arrivesAt - world.now);
  await Promise.all([world.runJobs(), world.runJobs()]);
  await world.runJobs();
  expect(await held(club)).toHaveLength(1);
  expect(await noticeKinds(club)).toContain("marchTurnedBack");
});

test("of a joint attack, the largest party that may claim a landmark gets it", async () => {
  const [largest, middling, smallest] = [await clubAt(60, 60, 1), await clubAt(66, 62, 5), await clubAt(61, 64, 5)];
  const holder = await clubAt(65, 65, 5);
  await marchOn(world, holder, MARKET, { drummers: 40 });
  const arrivesAt = after(reader(world.runtime).worldNow, 2 * HOUR);
  for (const [club, drummers] of [
    [smallest, 10],
    [largest, 30],
    [middling, 20],
  ]) {
    const { clubId } = club;
    await giveSupporters(world, club, { drummers });
    const order = { clubId, fromSiteId: clubId, toSiteId: MARKET, troops: troopsOf({ drummers }), arrivesAt };
    await transact(world.runtime, [], (context) =>
      sendMarch(context, { ...order, mission: "attack", partyId: "party" }),
    );
  }
  await passUntil(world, world.now + 2 * HOUR);
  expect(await Promise.all([largest, middling, smallest, holder].map(held))).toEqual([[], [MARKET], [], []]);
});

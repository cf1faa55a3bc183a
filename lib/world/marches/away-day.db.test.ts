import { expect, test } from "vitest";
import { ALERT_TIME } from "@/lib/duels/rules/play/balance";
import { totalOf } from "@/lib/ground/rules/stock";
import { after, DAY, HOUR, SECOND } from "@/lib/platform/rules/time";
import { enlist, foundAlliance, race } from "@/test/alliance";
import { giantAndMinnow } from "@/test/duels";
import { shareAHome } from "@/test/fair-play";
import { setLevels, setStock } from "@/test/ground";
import { bigClub, giveSatellite } from "@/test/satellites";
import { openSidecar } from "@/test/sockets";
import { atHome, giveSupporters, lastStory, marchOn, passUntil, some } from "@/test/supporters";
import { endProtection } from "@/test/truce";
import { useWorld } from "@/test/world";
import { troopsOf, upkeepOf, worthOf } from "../rules/supporters/troops";
import { forgetOldAwayDays } from "./reports";

const world = useWorld({ withoutCareers: true });

test("an away day that breaks a rule is refused with it, in the form and on sending, and nothing moves", async () => {
  const [club, rival] = [await world.club(), await world.club()];
  await giveSupporters(world, club, { regulars: 12 });
  const send = (troops: object, toSiteId = rival.clubId, more = {}) =>
    club.do("march.send", { toSiteId, mission: "attack", troops, ...more });
  const beginner = { code: "truce.beginner", params: { hours: 72 } };
  expect((await club.ask("march.route", { toSiteId: rival.clubId, mission: "attack" })).refusal).toMatchObject(
    beginner,
  );
  await expect(send({ regulars: 12 })).rejects.toMatchObject(beginner);
  await endProtection(world);

  const notAtHome = { status: 409, code: "march.notAtHome" };
  await expect(send({ regulars: 13 })).rejects.toMatchObject({ ...notAtHome, params: { wanted: 13, held: 12 } });
  await expect(send({ regulars: 10, dealmaker: 1 })).rejects.toMatchObject({
    ...notAtHome,
    params: { kind: "dealmaker" },
  });
  await expect(send({ regulars: 9 })).rejects.toMatchObject({ code: "march.tooFew" });
  await expect(send({ regulars: 12 }, club.clubId)).rejects.toMatchObject({ code: "truce.self" });
  await expect(send({ regulars: 12 }, "nowhere")).rejects.toMatchObject({ status: 404 });
  await expect(send({ regulars: 12 }, club.clubId, { fromSiteId: rival.clubId })).rejects.toMatchObject({
    status: 403,
  });
  await expect(send({ regulars: 12 }, rival.clubId, { mission: "reinforce" })).rejects.toMatchObject({
    code: "march.notAnAlly",
  });
  for (const regulars of [-5, 0.5, Infinity, "5", 2 ** 53, null]) {
    await expect(send({ regulars })).rejects.toMatchObject({ status: 400, params: { field: "troops.regulars" } });
  }
  expect(await atHome(world, club)).toEqual({ regulars: 12 });

  const { marchId } = await send({ regulars: 12 });
  await expect(rival.do("march.recall", { marchId })).rejects.toMatchObject({ status: 404 });
  world.pass(90 * SECOND);
  await club.do("march.recall", { marchId });
  await passUntil(world, world.now + 90 * SECOND);
  const again = await send({ regulars: 12 });
  world.pass(90 * SECOND + 1);
  await expect(club.do("march.recall", { marchId: again.marchId })).rejects.toMatchObject({ code: "march.tooLate" });
});

test("a well-chosen away day pays better than it costs: the stands, the match, the loot and the voices", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  await setLevels(world, giant, { allotment: 3 });
  await setLevels(world, minnow, { warehouse: 3 });
  await setStock(world, minnow, { gold: 5000, turkey: 5000, coffee: 5000, corn: 5000 });
  await giveSupporters(world, minnow, { stewards: 20 });
  const [troops, start, before] = [{ regulars: 60, drummers: 30 }, world.now, await giant.ask("ground.stock")];
  const { arrivesAt } = await marchOn(world, giant, minnow.clubId, troops);
  expect((await lastStory(giant)).match.state).toBe("playing");
  await passUntil(world, arrivesAt + ALERT_TIME);

  const story = await lastStory(minnow);
  expect(story).toEqual(await lastStory(giant));
  expect(story.working).toMatchObject({ attack: 5700, baseDefence: 900, stadiumBonus: 0.08, winner: "attackers" });
  const [{ gone, left, hoarse, loot }] = story.attackers;
  expect([gone, hoarse, left].map(some)).toEqual([
    { regulars: 1 },
    { regulars: 3, drummers: 2 },
    { regulars: 56, drummers: 28 },
  ]);
  expect(story.haul).toMatchObject({ carry: 56 * 50 + 28 * 30, taken: loot });
  expect(totalOf(loot)).toBe(story.haul.carry);
  expect((await giant.ask("duel.state", { duelId: story.match.duelId })).result).not.toBeNull();

  expect(await giant.ask("ground.stock")).toEqual(before);
  await passUntil(world, (await giant.ask("march.list")).own[0].arrivesAt);
  const gain = totalOf(await giant.ask("ground.stock")) - totalOf(before);
  const food = (upkeepOf(troopsOf(troops)) * (world.now - start)) / HOUR;
  expect(gain).toBe(3640);
  expect(gain).toBeGreaterThan(3 * (worthOf(gone) + food));

  await passUntil(world, arrivesAt + 12 * HOUR - 1);
  expect([await atHome(world, giant), await atHome(world, minnow)]).toEqual([some(left), { stewards: 1 }]);
  await passUntil(world, arrivesAt + 12 * HOUR);
  expect([await atHome(world, giant), await atHome(world, minnow)]).toEqual([
    { regulars: 59, drummers: 30 },
    { stewards: 5 },
  ]);
  expect((await giant.ask("supporters.mine")).kitchen.eaten).toBe(119);
});

test("a satellite's stands count as two stars, those kept indoors neither defend nor are lost, and a household takes nothing", async () => {
  const [club, rival] = [await bigClub(world), await bigClub(world)];
  const groundId = await giveSatellite(world, rival);
  await giveSupporters(world, rival, { oldGuard: 10 }, groundId);
  await rival.do("supporters.setOrders", { groundId, indoors: true });
  await marchOn(world, club, groundId, { regulars: 40 });
  const { haul, match, defenders } = await lastStory(club);
  expect([haul.stars, match.state, defenders]).toEqual([2, "none", []]);
  expect(totalOf(haul.taken)).toBeGreaterThan(0);
  expect(await atHome(world, rival, groundId)).toEqual({ oldGuard: 10 });
  expect(await world.db.benefit.findMany()).toMatchObject([{ kind: "raid", amount: totalOf(haul.taken) }]);

  await rival.do("supporters.setOrders", { groundId, indoors: false });
  await marchOn(world, club, groundId, { scooterCrew: 100 });
  expect(await world.db.benefit.count(), "a token defence hides no raid").toBe(2);

  await giveSupporters(world, rival, { oldGuard: 10 }, groundId);
  await shareAHome(club, rival);
  await marchOn(world, club, groundId, { regulars: 200 });
  const atHand = await lastStory(club);
  expect(atHand.defenders[0].gone.oldGuard).toBeGreaterThan(0);
  expect([totalOf(atHand.haul.taken), atHand.attackers[0].points, atHand.defenders[0].points]).toEqual([0, 0, 0]);
});

test("no order hides goods from a raid: what was paid before it can't be had back, and what was paid after can", async () => {
  const [raider, hider] = [await bigClub(world), await bigClub(world)];
  const groundId = await giveSatellite(world, hider, 3);
  const satellite = { ...hider, clubId: groundId, ask: () => hider.ask("ground.stock", { groundId }) };
  await setLevels(world, satellite, { clubhouse: 8, warehouse: 8, fanzone: 1, shop: 6, stadium: 6 });
  await setStock(world, satellite, { gold: 60_000, turkey: 60_000, coffee: 60_000, corn: 60_000 });
  await giveSupporters(world, raider, { regulars: 10 });
  const raid = await raider.do("march.send", { toSiteId: groundId, mission: "attack", troops: { regulars: 10 } });
  await passUntil(world, raid.arrivesAt - SECOND);

  async function order(kind: "shop" | "stadium") {
    await hider.do("ground.upgrade", { groundId, kind });
    await hider.do("supporters.recruit", { groundId, kind: "regulars", count: 50 });
    const { marchId } = await hider.do("satellite.haul", {
      fromId: groundId,
      toId: hider.clubId,
      cargo: { gold: 400 },
    });
    const orderId = (await hider.ask("supporters.mine", { groundId })).orders.at(-1).id;
    return () =>
      race([
        hider.do("ground.cancelWork", { groundId, kind }),
        hider.do("march.recall", { marchId }),
        hider.do("supporters.cancelOrder", { groundId, orderId }),
      ]);
  }
  const cancelBefore = await order("shop");
  expect(await cancelBefore()).toEqual(["ground.attackComing", "march.lorryHeld", "supporters.attackComing"]);
  await passUntil(world, raid.arrivesAt);
  const cancelAfter = await order("stadium");
  const { buildings } = await hider.ask("ground.mine", { groundId });
  expect(buildings.flatMap(({ kind, work }) => (work?.isFinal ? kind : []))).toEqual(["shop"]);
  expect((await hider.ask("supporters.mine", { groundId })).orders).toMatchObject([
    { isFinal: true },
    { isFinal: false },
  ]);
  expect((await hider.ask("march.list")).own.map(({ recallUntil }) => recallUntil !== null)).toEqual([false, true]);
  expect(await cancelBefore()).toEqual(["ground.raided", "march.lorryHeld", "supporters.raided"]);

  // What comes back is what was paid, though Regulars have since become dearer.
  await world.db.recruitment.updateMany({ data: { cost: 100 } });
  expect(await cancelAfter()).toEqual(["ok", "ok", "ok"]);
  const { entries } = await hider.ask("ground.ledger", { groundId });
  expect(entries.find(({ reason, resource }) => reason === "recruitingRefund" && resource === "gold").change).toBe(
    2000,
  );
});

test("a guest and a visitor of one household win no points from each other, and cost nobody else theirs or the loot", async () => {
  const [host, guest, visitor] = [await bigClub(world), await bigClub(world), await bigClub(world)];
  await foundAlliance(host);
  await enlist(host, guest);
  await shareAHome(guest, visitor);
  const groundId = await giveSatellite(world, host);
  await giveSupporters(world, host, { stewards: 5 }, groundId);
  await setLevels(world, { ...host, clubId: groundId }, { allotment: 10 });
  await marchOn(world, guest, groundId, { oldGuard: 100 }, "reinforce");
  const points = async () => {
    const { attackers, defenders } = await lastStory(visitor);
    return [...attackers, ...defenders].map((party) => party.points > 0);
  };

  await marchOn(world, visitor, groundId, { regulars: 10 });
  expect(await points()).toEqual([false, true, false]);
  await marchOn(world, visitor, groundId, { scooterCrew: 200 });
  expect((await points())[0]).toBe(false);
  expect(totalOf((await lastStory(visitor)).haul.taken)).toBeGreaterThan(0);
});

test("neither a rival nor an ally can read what is coming, what is in store or who is being recruited", async () => {
  const [club, mate, rival] = [await bigClub(world), await bigClub(world), await bigClub(world)];
  await foundAlliance(club);
  await enlist(club, mate);
  await setLevels(world, club, { fanzone: 1 });
  await setStock(world, club, { gold: 999_999, turkey: 777_777, coffee: 777_777, corn: 777_777 });
  await club.do("supporters.recruit", { kind: "drummers", count: 4321 });
  await marchOn(world, mate, club.clubId, { stewards: 1 }, "reinforce");
  const toSiteId = await giveSatellite(world, rival);
  const connect = await openSidecar(world.runtime);
  const heard = [(await connect(rival)).log, (await connect(mate)).log];
  await giveSupporters(world, club, { scooterCrew: 4567 });
  const { arrivesAt } = await club.do("march.send", { toSiteId, mission: "attack", troops: { scooterCrew: 4567 } });

  expect(await rival.ask("march.threat")).toEqual({ count: 1, arrivesAt });
  expect((await rival.ask("march.list")).incoming).toMatchObject([
    { club: { id: club.clubId }, arrivesAt, troops: null },
  ]);
  const { gold, ...goods } = await club.ask("ground.stock");
  const { orders } = await club.ask("supporters.mine");
  const secrets = new RegExp(`:(${[4567, orders[0].left, gold, ...Object.values(goods)].join("|")})\\b`);
  expect(JSON.stringify(await club.ask("march.list"))).toMatch(secrets);
  await expect.poll(() => JSON.stringify(heard)).toContain("awayDayComing");
  expect(JSON.stringify(heard)).not.toMatch(secrets);
  for (const other of [rival, mate]) {
    const route = await other.ask("march.route", { toSiteId: club.clubId, mission: "attack" });
    const views = ["supporters.mine", "march.list", "march.reports", "inbox.list"] as const;
    expect(JSON.stringify([route, await Promise.all(views.map((view) => other.ask(view)))])).not.toMatch(secrets);
    await expect(other.ask("supporters.mine", { groundId: club.clubId })).rejects.toMatchObject({ status: 403 });
    const fromTheirs = { fromSiteId: club.clubId, toSiteId, mission: "attack" } as const;
    await expect(other.ask("march.route", fromTheirs)).rejects.toMatchObject({ status: 403 });
  }

  await passUntil(world, arrivesAt);
  const [{ id: reportId }] = (await rival.ask("march.reports")).reports;
  await expect(mate.ask("march.report", { reportId })).rejects.toMatchObject({ status: 404 });
  await forgetOldAwayDays(world.db, after(world.now, 30 * DAY + 1));
  expect((await rival.ask("march.reports")).reports).toEqual([]);
});

test("a guest who stood in the stands may see the match once it is over, but not its host's Ghost Board", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  const [guest, stranger] = [await world.club(), await world.club()];
  await foundAlliance(minnow);
  await enlist(minnow, guest);
  const chalk = { conditions: [{ type: "score", state: "losing" }], action: { type: "chalk", order: "allOutAttack" } };
  await minnow.do("match.saveGhostBoard", { rules: [chalk] });
  await marchOn(world, guest, minnow.clubId, { stewards: 1 }, "reinforce");
  await marchOn(world, giant, minnow.clubId, { regulars: 10 });
  const { duelId } = (await lastStory(guest)).match;
  await expect(guest.ask("duel.state", { duelId })).rejects.toMatchObject({ status: 404 });
  await passUntil(world, world.now + ALERT_TIME);

  const [own, seen] = [await minnow.ask("duel.state", { duelId }), await guest.ask("duel.state", { duelId })];
  const board = ({ programme, report }) => [
    programme.ghostBoard.length,
    report.events.filter(({ type }) => type === "ghostRule").length,
  ];
  expect([board(own), board(seen)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
  expect(own.programme.familiarity).toBeDefined();
  expect(JSON.stringify(seen)).not.toMatch(/attributes|instructions|familiarity/);
  expect(seen.result).toEqual({ ...own.result, gate: 0 });
  expect((await guest.ask("duel.replay", { duelId, goal: 1 })).frames.length).toBeGreaterThan(0);
  await expect(stranger.ask("duel.state", { duelId })).rejects.toMatchObject({ status: 404 });
});

import { expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { bareMembers } from "@/test/alliance";
import { useWorld } from "@/test/world";

const world = useWorld({ settings: { WORLD_SPEED: "100" } });
const send = async (officer, text: string, hours?) => (await officer.do("alliance.sendCircular", { text, hours })).id;
const end = (officer, circularId) => officer.do("alliance.endCircular", { circularId });
const banners = async (club) =>
  (await club.ask("alliance.circulars")).circulars.filter(({ dismissed }) => !dismissed).map(({ text }) => text);

test(
  "three circulars are up at most, however many officers send at once, and each runs out in real time",
  { tags: "race" },
  async () => {
    const [jarl, thane, hirdman, karl] = await bareMembers(world, "thane", "hirdman", "karl");
    await expect(send(karl, "me too")).rejects.toMatchObject({ status: 403, code: "alliance.rankTooLow" });
    await expect(send(jarl, "a".repeat(501))).rejects.toMatchObject({ code: "common.tooLong", params: { max: 500 } });
    await send(hirdman, "a".repeat(500), 1);
    const outcomes = await Promise.allSettled([jarl, thane, hirdman, jarl].map((officer) => send(officer, "Sunday")));
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(2).fill("talk.tooManyCirculars"));
    world.pass(HOUR - 1);
    expect(await banners(karl)).toHaveLength(3);
    world.pass(1);
    await send(thane, "Monday");
    expect(await banners(karl)).toEqual(["Monday", "Sunday", "Sunday"]);

    await jarl.do("alliance.say", { text: "last words" });
    world.pass(31 * DAY + 1);
    expect(await jarl.ask("alliance.circularDesk")).toEqual({ active: [], past: [] });
    await world.runJobs();
    expect([await world.db.circular.count(), await world.db.allianceMessage.count()]).toEqual([0, 0]);
  },
);

test("a member dismisses a banner for themselves, and only its author or someone higher ends it", async () => {
  const [[jarl, hirdman, peer], [stranger]] = [
    await bareMembers(world, "hirdman", "hirdman"),
    await bareMembers(world),
  ];
  const [first, second, third] = [await send(hirdman, "1"), await send(hirdman, "2"), await send(hirdman, "3")];
  for (const circularId of [first, first]) await peer.do("alliance.dismissCircular", { circularId });
  expect([await banners(peer), await banners(jarl), await banners(hirdman), await banners(stranger)]).toEqual([
    ["3", "2"],
    ["3", "2", "1"],
    [],
    [],
  ]);
  expect((await peer.ask("alliance.circularDesk")).active.at(-1)).toMatchObject({ readers: 2, mayEnd: false });

  await expect(end(peer, first)).rejects.toMatchObject({ status: 403, code: "talk.notYourCircular" });
  await expect(end(stranger, first)).rejects.toMatchObject({ status: 404 });
  await end(hirdman, first);
  await end(jarl, second);
  await expect(end(jarl, second)).rejects.toMatchObject({ code: "talk.circularOver" });
  await jarl.do("alliance.expel", hirdman);
  expect([await banners(hirdman), await banners(jarl)]).toEqual([[], ["3"]]);
  await end(peer, third);
  expect((await jarl.ask("alliance.circularDesk")).past).toHaveLength(3);
});

test("ending a circular doesn't let an officer send more than ten a day", async () => {
  const [jarl] = await bareMembers(world);
  for (let sent = 0; sent < 10; sent++) await end(jarl, await send(jarl, "Look at me"));
  await expect(send(jarl, "Again")).rejects.toMatchObject({ status: 429, params: { max: 10, hours: 24 } });
});

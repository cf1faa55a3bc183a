import { expect, test } from "vitest";
import { DAY, SECOND } from "@/lib/platform/rules/time";
import { bareMembers, enlist } from "@/test/alliance";
import { openSidecar } from "@/test/sockets";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true, settings: { WORLD_SPEED: "100" } });
const say = (member, text: string) => member.do("alliance.say", { text });
const history = async (member) => (await member.ask("alliance.chat")).messages.map(({ text }) => text);

test("every tab of every member hears the chat, and someone expelled stops at that instant", async () => {
  const [[jarl, karl], [stranger]] = [await bareMembers(world, "karl"), await bareMembers(world)];
  const connect = await openSidecar(await world.start());
  const tabs = await Promise.all([jarl, karl, karl, stranger].map((person) => connect(person)));
  await say(jarl, "before");
  await jarl.do("alliance.expel", karl);
  await say(jarl, "after");
  await karl.do("alliance.found", { name: "Exiles", tag: "EX" });
  await say(karl, "exile");
  await say(stranger, "elsewhere");
  await expect
    .poll(() => tabs.map(({ heard }) => heard("alliance.message").map(({ text }) => text)))
    .toEqual([["before", "after"], ["before", "exile"], ["before", "exile"], ["elsewhere"]]);
  expect(await history(karl)).toEqual(["exile"]);
});

test("a club with no alliance neither reads nor writes", async () => {
  const club = await world.club();
  await expect(history(club)).rejects.toMatchObject({ status: 403 });
  await expect(say(club, "hola")).rejects.toMatchObject({ status: 403 });
});

test(
  "a club says ten things a real minute, however fast it sends them or the world runs",
  { tags: "race" },
  async () => {
    const [jarl, karl] = await bareMembers(world, "karl");
    const outcomes = await Promise.allSettled(Array.from({ length: 14 }, () => say(jarl, "gol")));
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(10);
    await say(karl, "calm down");
    world.pass(45 * SECOND);
    await expect(say(jarl, "gol")).rejects.toMatchObject({ status: 429, params: { seconds: 15 } });
    world.pass(15 * SECOND);
    await say(jarl, "gol");
  },
);

test("history is the last 500 messages of the last seven days, oldest first, and the rest is deleted", async () => {
  const [jarl] = await bareMembers(world);
  const said = { allianceId: (await jarl.ask("account.me")).alliance.id, clubId: jarl.clubId, at: new Date(world.now) };
  await world.db.allianceMessage.createMany({
    data: Array.from({ length: 500 }, (_, index) => ({ ...said, text: String(index) })),
  });
  world.pass(DAY);
  await say(jarl, "newest");
  const texts = await history(jarl);
  expect([texts.length, texts[0], texts.at(-1)]).toEqual([500, "1", "newest"]);
  expect(await world.db.allianceMessage.count()).toBe(500);
  world.pass(6 * DAY + 1);
  expect(await history(jarl)).toEqual(["newest"]);
  await say(jarl, "anyone?");
  expect(await world.db.allianceMessage.count()).toBe(2);
});

test("unread counts what others said since one joined, and a bookmark moves only forwards, in one's own chat", async () => {
  const [[jarl], [stranger], karl] = [await bareMembers(world), await bareMembers(world), await world.club()];
  const unread = async () => (await karl.ask("alliance.unread")).messageIds;
  await say(jarl, "before she joined");
  expect(await unread()).toEqual([]);
  world.pass(SECOND);
  await enlist(jarl, karl);
  const [first, , second] = [await say(jarl, "one"), await say(karl, "mine"), await say(jarl, "two")];
  const elsewhere = await say(stranger, "elsewhere");
  const { heard } = await (await openSidecar(world.runtime))(karl);
  await karl.do("alliance.markChatRead", { messageId: elsewhere.id });
  expect(await unread()).toEqual([first.id, second.id]);
  await karl.do("alliance.markChatRead", { messageId: first.id });
  expect(await unread()).toEqual([second.id]);
  for (const { id } of [second, first]) await karl.do("alliance.markChatRead", { messageId: id });
  expect(await unread()).toEqual([]);
  await expect.poll(() => heard("alliance.chatRead")).toEqual([{ messageId: first.id }, { messageId: second.id }]);
});

test("members are told as mates come and go on any sidecar, and see nobody else", async () => {
  const [[jarl, karl], stranger] = [await bareMembers(world, "karl"), await world.club()];
  const [one, other] = [await openSidecar(world.runtime), await openSidecar(await world.start())];
  const online = async (club) => (await club.ask("alliance.online")).clubIds.sort();
  const { heard } = await one(jarl);
  await expect.poll(() => heard("refresh")).toHaveLength(1);
  const [, { socket }] = [await other(stranger), await other(karl)];
  await expect.poll(() => online(jarl)).toEqual([jarl.clubId, karl.clubId].sort());
  expect(await online(stranger)).toEqual([]);
  socket.close();
  await expect.poll(() => heard("refresh")).toEqual(Array(3).fill({ queries: ["alliance.online"] }));
  expect(await online(jarl)).toEqual([jarl.clubId]);
});

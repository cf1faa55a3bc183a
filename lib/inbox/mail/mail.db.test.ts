import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { bareClubs } from "@/test/alliance";
import { addPlainClubs } from "@/test/plain-clubs";
import { openSidecar } from "@/test/sockets";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const write = async (from, { clubId }, text = "hola") => (await from.do("mail.send", { clubId, text })).id;
const thread = (club, { clubId }) => club.ask("mail.thread", { clubId });
const texts = async (club, other) => (await thread(club, other)).messages.map(({ text }) => text);
const unread = async (club) => (await club.ask("mail.unread")).count;

test("two clubs write to each other live, each with its own unread marks, and a third sees nothing", async () => {
  const [ana, biel, carla] = [await world.club("Ana"), await world.club("Biel"), await world.club("Carla")];
  const connect = await openSidecar(world.runtime);
  const [hers, his] = [await connect(carla), await connect(biel)];
  const [first, second] = [await write(ana, biel, "one"), await write(ana, biel, "two")];
  await write(carla, biel, "three");
  await expect.poll(() => his.heard("mail.arrived").map(({ from }) => from.name)).toEqual(["Ana", "Ana", "Carla"]);
  expect([hers.heard("mail.arrived"), await texts(carla, ana), await unread(ana)]).toEqual([[], [], 0]);

  await carla.do("mail.markRead", { clubId: ana.clubId, messageId: second });
  await biel.do("mail.markRead", { clubId: ana.clubId, messageId: first });
  expect([await unread(biel), (await thread(biel, ana)).firstUnreadId]).toEqual([2, second]);
  await write(biel, ana, "four");
  expect((await biel.ask("mail.conversations")).conversations).toMatchObject([
    { club: { name: "Ana" }, last: { text: "four", own: true }, unread: 1 },
    { club: { name: "Carla" }, last: { text: "three", own: false }, unread: 1 },
  ]);
  expect(await texts(ana, biel)).toEqual(["one", "two", "four"]);
});

test("a block stops both sides until the blocker lifts it, and a report keeps its evidence from the sender", async () => {
  const [ana, biel] = await bareClubs(world, 2);
  const [own, insult] = [await write(ana, biel, "good luck"), await write(biel, ana, "donkey")];
  await expect(ana.do("mail.report", { messageId: own, reason: "abuse" })).rejects.toMatchObject({ status: 404 });
  await ana.do("mail.report", { messageId: insult, reason: "abuse" });
  expect(JSON.stringify([await thread(ana, biel), await ana.ask("mail.conversations")])).not.toContain("donkey");
  expect((await thread(biel, ana)).messages[1]).toMatchObject({ text: "donkey", hidden: null });
  expect(await world.db.report.findMany()).toMatchObject([
    { authorId: biel.clubId, evidence: { message: { text: "donkey" }, before: [{ text: "good luck" }] } },
  ]);

  await write(biel, ana);
  await Promise.all([ana.do("mail.block", biel), ana.do("mail.block", biel)]);
  await biel.do("mail.unblock", ana);
  await expect(write(biel, ana)).rejects.toMatchObject({ status: 409, code: "mail.blockedYou" });
  await expect(write(ana, biel)).rejects.toMatchObject({ status: 409, code: "mail.youBlocked" });
  expect([await unread(ana), (await ana.ask("mail.blocked")).clubs]).toMatchObject([0, [{ id: biel.clubId }]]);
  await ana.do("mail.unblock", biel);
  await write(biel, ana);
});

test("a club is found however its name is typed, but never a computer's or one's own", async () => {
  const [ana] = [await world.club("Odín Jove"), await world.club("CF Odín del Vallès"), await world.club("Odin")];
  const [computerId] = await addPlainClubs(world, 1);
  const found = async (search) => (await ana.ask("mail.findClubs", { search })).clubs.map(({ club }) => club.name);
  expect(await found(" ＯＤÍN ")).toEqual(["Odin", "CF Odín del Vallès"]);
  expect([await found("%"), await found("plain")]).toEqual([[], []]);
  await expect(write(ana, { clubId: computerId })).rejects.toMatchObject({ code: "mail.computer" });
  await expect(write(ana, ana)).rejects.toMatchObject({ code: "mail.self" });
  await expect(write(ana, { clubId: "nobody" })).rejects.toMatchObject({ status: 404 });
});

test(
  "a club sends twenty messages a minute, opens a hundred conversations a day and blocks 500 clubs",
  { tags: "race" },
  async () => {
    const [ana, biel, carla] = await bareClubs(world, 3);
    const outcomes = await Promise.allSettled(Array.from({ length: 23 }, () => write(ana, biel)));
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill("mail.tooFast"));
    world.pass(MINUTE);
    const [others, lastMessageId] = [await addPlainClubs(world, 500), await write(ana, biel)];
    const opened = { clubId: ana.clubId, lastMessageId, openedAt: new Date(world.now) };
    await world.db.conversation.createMany({ data: others.slice(0, 99).map((otherId) => ({ ...opened, otherId })) });
    await expect(write(ana, carla)).rejects.toMatchObject({ status: 429, code: "mail.tooManyConversations" });
    await write(ana, biel);
    world.pass(DAY - MINUTE);
    await write(ana, carla);

    await world.db.block.createMany({ data: others.map((blockedId) => ({ clubId: ana.clubId, blockedId })) });
    await expect(ana.do("mail.block", biel)).rejects.toMatchObject({ code: "mail.tooManyBlocks" });
  },
);

test("a conversation keeps its last 500 messages for 90 days, and then goes", async () => {
  const [ana, biel] = await bareClubs(world, 2);
  const sent = { fromId: biel.clubId, toId: ana.clubId, at: new Date(world.now) };
  await world.db.directMessage.createMany({ data: Array.from({ length: 500 }, (_, n) => ({ ...sent, text: `${n}` })) });
  world.pass(DAY);
  await write(ana, biel, "enough");
  const kept = await texts(ana, biel);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([500, "1", "enough"]);
  world.pass(89 * DAY + SECOND);
  expect([await texts(ana, biel), await unread(ana)]).toEqual([["enough"], 0]);
  world.pass(DAY);
  expect((await ana.ask("mail.conversations")).conversations).toEqual([]);
  await world.runJobs();
  expect([await world.db.directMessage.count(), await world.db.conversation.count()]).toEqual([0, 0]);
});

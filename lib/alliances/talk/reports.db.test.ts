import { expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { bareMembers } from "@/test/alliance";
import { useWorld } from "@/test/world";

const world = useWorld();
const say = async (member, text: string) => (await member.do("alliance.say", { text })).id;
const report = (member, messageId, reason = "abuse") => member.do("alliance.reportMessage", { messageId, reason });
const judge = (member, messageId, verdict) => member.do("alliance.judgeReport", { messageId, verdict });
const chat = async (member) => (await member.ask("alliance.chat")).messages.map(({ text, hidden }) => [text, hidden]);
const cases = async (officer) => (await officer.ask("alliance.reports")).cases;
const notices = async (club, kind) => (await club.ask("inbox.list")).notices.filter((notice) => notice.kind === kind);

test("a report hides the message from the reporter, and an officer who isn't its author takes it down", async () => {
  const [jarl, hirdman, karl, witness] = await bareMembers(world, "hirdman", "karl", "karl");
  await say(karl, "good game");
  const insult = await say(jarl, "donkey");
  await Promise.all([report(karl, insult), report(karl, insult), report(witness, insult, "other")]);
  expect((await chat(karl))[1]).toEqual(["", "reported"]);
  expect((await chat(hirdman))[1]).toEqual(["donkey", null]);
  const reasons = [
    { reason: "abuse", count: 1 },
    { reason: "other", count: 1 },
  ];
  expect(await cases(hirdman)).toMatchObject([
    { message: { text: "donkey" }, before: [{ text: "good game" }], reasons },
  ]);
  expect(JSON.stringify(await cases(hirdman))).not.toContain(witness.clubId);
  expect((await hirdman.ask("alliance.mine")).alliance.waiting.reports).toBe(1);
  expect(await notices(hirdman, "messageReported")).toHaveLength(1);

  expect([await cases(jarl), await notices(jarl, "messageReported")]).toEqual([[], []]);
  await expect(judge(jarl, insult, "dismissed")).rejects.toMatchObject({ status: 403, code: "talk.ownCase" });
  await expect(judge(karl, insult, "takenDown")).rejects.toMatchObject({ code: "alliance.rankTooLow" });
  await expect(cases(karl)).rejects.toMatchObject({ code: "alliance.rankTooLow" });

  await judge(hirdman, insult, "takenDown");
  expect(await chat(jarl)).toEqual([
    ["good game", null],
    ["", "takenDown"],
  ]);
  expect([await cases(hirdman), (await karl.ask("alliance.unread")).messageIds]).toEqual([[], []]);
  expect(await notices(jarl, "messageTakenDown")).toHaveLength(1);
  await expect(report(hirdman, insult)).rejects.toMatchObject({ code: "talk.unknownMessage" });

  await jarl.do("alliance.dissolve");
  const kept = { verdict: "takenDown", judgeId: hirdman.clubId, evidence: { message: { text: "donkey" } } };
  expect(await world.db.report.findMany()).toMatchObject([kept, kept]);
  world.pass(90 * DAY + 1);
  await world.runJobs();
  expect(await world.db.report.count()).toBe(0);
});

test(
  "of two verdicts at once one counts, a dismissed message stands, and outsiders have no say",
  { tags: "race" },
  async () => {
    const [[jarl, thane, karl], [stranger]] = [await bareMembers(world, "thane", "karl"), await bareMembers(world)];
    const message = await say(karl, "offside!");
    await expect(report(karl, message)).rejects.toMatchObject({ code: "talk.ownMessage" });
    await expect(report(stranger, message)).rejects.toMatchObject({ status: 404 });
    await expect(judge(jarl, message, "takenDown")).rejects.toMatchObject({ code: "talk.noCase" });
    await report(thane, message);
    await expect(judge(stranger, message, "takenDown")).rejects.toMatchObject({ code: "talk.noCase" });
    const verdicts = await Promise.allSettled([jarl, thane].map((officer) => judge(officer, message, "dismissed")));
    expect(verdicts.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await report(thane, message);
    expect([await cases(jarl), await chat(jarl), await chat(thane)]).toEqual([
      [],
      [["offside!", null]],
      [["", "reported"]],
    ]);
  },
);

test("a club reports thirty messages a day", async () => {
  const [jarl, karl] = await bareMembers(world, "karl");
  const said = { allianceId: (await jarl.ask("account.me")).alliance.id, clubId: jarl.clubId, at: new Date(world.now) };
  const [last, ...others] = await world.db.allianceMessage.createManyAndReturn({
    data: Array(31).fill({ ...said, text: "buy boots" }),
  });
  for (const { id } of others) await report(karl, id, "spam");
  world.pass(HOUR);
  await expect(report(karl, last.id)).rejects.toMatchObject({ status: 429, params: { max: 30, hours: 23 } });
  world.pass(23 * HOUR);
  await report(karl, last.id);
});

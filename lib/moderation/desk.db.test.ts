import { expect, test } from "vitest";
import { MINUTE } from "@/lib/platform/rules/time";
import { bareAlliance, bareClubs, race } from "@/test/alliance";
import { flag, moderators, rule, undo } from "@/test/fair-play";
import { callApi } from "@/test/http";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const queueOf = async (moderator) => (await moderator.ask("moderation.queue")).cases;
const promote = ({ accountId: id }, role = "moderator" as "moderator" | "operator") =>
  world.db.account.update({ where: { id }, data: { role } });

test("of two moderators who reach for one case, one gets it for half an hour", { tags: "race" }, async () => {
  const both = await moderators(world, 2);
  const caseId = await flag(world, ...(await bareClubs(world, 2)));
  expect(await race(both.map((one) => one.do("moderation.claim", { caseId })))).toEqual(["moderation.claimed", "ok"]);
  const [holder, other] = (await queueOf(both[0]))[0].claim.isOwn ? both : both.toReversed();
  await other.do("moderation.release", { caseId });
  await expect(rule(other, caseId, "dismiss")).rejects.toMatchObject({ code: "moderation.claimed" });
  world.pass(30 * MINUTE);
  expect(await race([holder, other].map((one) => rule(one, caseId, "dismiss")))).toEqual(["moderation.closed", "ok"]);
});

test("a moderator acts on their own alliance or account only while nobody less involved can, and the log says so", async () => {
  const jarl = await bareAlliance(world, "karl", "karl");
  const caseId = await flag(world, ...jarl.members);
  const [accused] = jarl.members;
  await promote(accused);
  await rule(accused, caseId, "warn", [accused]);
  await promote(jarl);
  await expect(rule(accused, caseId, "warn", [accused])).rejects.toMatchObject({
    status: 403,
    params: { interest: "own" },
  });
  const warning = await rule(jarl, caseId, "warn", [accused]);

  const [outsider] = await moderators(world);
  await jarl.do("alliance.leave");
  for (const attempt of [() => undo(jarl, warning), () => jarl.ask("moderation.case", { caseId })]) {
    await expect(attempt()).rejects.toMatchObject({ code: "moderation.interested", params: { interest: "alliance" } });
  }
  expect(await jarl.ask("moderation.queue", { show: "closed" })).toMatchObject({ cases: [], leftToOthers: 1 });
  await undo(outsider, warning);
  expect((await outsider.ask("moderation.log")).entries.map(({ interest }) => interest)).toEqual([
    null,
    "alliance",
    "own",
  ]);
  await promote(accused, "operator");
  await expect(rule(outsider, caseId, "ban", [accused])).rejects.toMatchObject({ code: "moderation.operator" });
});

test("someone banned appeals once, and another moderator hears it where there is one", async () => {
  const [first] = await moderators(world);
  const [ana, bru] = await bareClubs(world, 2);
  const caseId = await flag(world, ana, bru);
  const [ban, warning] = [await rule(first, caseId, "ban", [ana]), await rule(first, caseId, "warn", [bru])];
  const appeal = async (who, rulingId) =>
    (await callApi(world, who, "/api/commands/moderation.appeal", { rulingId, text: "We are sisters" })).status;
  expect([await appeal(bru, ban), await appeal(bru, warning), await appeal(ana, ban), await appeal(ana, ban)]).toEqual([
    404, 200, 200, 409,
  ]);
  expect((await queueOf(first)).map(({ appealed }) => appealed)).toEqual(["ban", "warn"]);
  await first.do("moderation.hearAppeal", { rulingId: warning, verdict: "refused", reason: "It stands" });

  const [second] = await moderators(world);
  const granting = { rulingId: ban, verdict: "granted", reason: "So you are" } as const;
  await expect(first.do("moderation.hearAppeal", granting)).rejects.toMatchObject({
    params: { interest: "ownRuling" },
  });
  await second.do("moderation.hearAppeal", granting);
  const { body } = await callApi(world, ana, "/api/queries/moderation.standing");
  expect(body).toMatchObject({
    lock: null,
    rulings: [{ verdict: "granted", answer: "So you are", undoneAt: world.now }],
  });
  expect(JSON.stringify(body)).not.toContain(first.accountId);
  expect((await bru.ask("moderation.standing")).rulings).toMatchObject([{ verdict: "refused", undoneAt: null }]);
  expect([await queueOf(second), await world.db.frozenClub.count()]).toEqual([[], 0]);
  const { entries } = await second.ask("moderation.log");
  expect(entries.slice(0, 2)).toMatchObject([
    { step: "appealGranted", interest: null },
    { step: "appealRefused", interest: "ownRuling" },
  ]);
});

test("reported messages, names and descriptions queue by urgency, and are changed and put back", async () => {
  const [moderator] = await moderators(world);
  const jarl = await bareAlliance(world, "karl", "karl");
  const [ana, bru] = jarl.members;
  await jarl.do("alliance.edit", { description: "Rude words" });
  const { id: messageId } = await jarl.do("alliance.say", { text: "An insult" });
  for (const who of [ana, bru]) await who.do("alliance.reportMessage", { messageId, reason: "abuse" });
  await ana.do("mail.report", {
    messageId: (await jarl.do("mail.send", { clubId: ana.clubId, text: "Buy gold" })).id,
    reason: "spam",
  });
  const description = { about: "description", id: jarl.allianceId, reason: "abuse" } as const;
  for (const who of [ana, ana]) await who.do("moderation.report", description);
  await ana.do("moderation.report", { about: "club", id: bru.clubId, reason: "other" });
  await expect(jarl.do("moderation.report", description)).rejects.toMatchObject({ code: "moderation.ownName" });

  const cases = await queueOf(moderator);
  expect(cases.map(({ kind, reports }) => [kind, reports])).toEqual([
    ["message", 2],
    ["description", 1],
    ["message", 1],
    ["name", 1],
  ]);
  const [said, described, , named] = cases.map(({ id }) => id);
  await world.club("Odín");
  const taken = rule(moderator, named, "rename", [bru], { field: "clubName", text: " ODIN " });
  await expect(taken).rejects.toMatchObject({ code: "club.nameTaken" });
  const rulings = [
    await rule(moderator, said, "takeDown", [jarl]),
    await rule(moderator, described, "rename", [jarl], { field: "description", text: "" }),
    await rule(moderator, named, "rename", [bru], { field: "clubName", text: "CF Nou" }),
  ];
  const shown = async () => [
    (await jarl.ask("alliance.chat")).messages[0].text,
    (await ana.ask("alliance.profile", { allianceId: jarl.allianceId })).description,
    (await bru.ask("account.me")).club.name,
  ];
  expect(await shown()).toEqual(["", "", "CF Nou"]);
  expect(JSON.stringify(await moderator.ask("moderation.case", { caseId: said }))).not.toContain(ana.clubId);
  for (const rulingId of rulings) await undo(moderator, rulingId);
  expect(await shown()).toEqual(["An insult", "Rude words", bru.clubId]);

  await world.db.moderationCase.deleteMany({ where: { kind: "message" } });
  await world.restart();
  expect(
    (await queueOf(moderator)).map(({ reports }) => reports),
    "reports stored without a case get one",
  ).toEqual([2, 1, 1, 1]);

  const isOpen = async () => (await queueOf(moderator)).some(({ id }) => id === described);
  await rule(moderator, described, "rename", [jarl], { field: "description", text: "" });
  await jarl.do("alliance.edit", { description: "Rude words" });
  await ana.do("moderation.report", description);
  expect.soft(await isOpen(), "words that were put back can be reported again").toBe(true);
  world.pass(MINUTE);
  await rule(moderator, described, "dismiss");
  await bru.do("moderation.report", description);
  expect(await isOpen(), "words that were let stand stay closed").toBe(false);
});

test("an appeal against a renaming can be granted after someone else has taken the old name", async () => {
  const [moderator] = await moderators(world);
  const owner = await world.club("Odín");
  await moderator.do("moderation.report", { about: "club", id: owner.clubId, reason: "other" });
  const [{ id }] = await queueOf(moderator);
  const rulingId = await rule(moderator, id, "rename", [owner], { field: "clubName", text: "CF Nou" });
  await owner.do("moderation.appeal", { rulingId, text: "It is a god's name" });
  await world.club("Odin");
  await moderator.do("moderation.hearAppeal", { rulingId, verdict: "granted", reason: "So it is" });
  expect((await owner.ask("moderation.standing")).rulings).toMatchObject([{ verdict: "granted" }]);
  expect((await owner.ask("account.me")).club.name).toBe("CF Nou");
});

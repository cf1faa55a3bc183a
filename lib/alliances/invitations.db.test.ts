import { expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { bareAlliance, bareClubs, noticeKinds, race, roleOf } from "@/test/alliance";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const refused = (request, code) => expect(request).rejects.toMatchObject({ code: `alliance.${code}` });
const logOf = async (officer, topic?) =>
  (await officer.ask("alliance.log", { topic })).entries.map(({ kind }) => kind).reverse();

test("a club is found however its name is typed, invited into a closed alliance, and joins in the rank offered", async () => {
  const us = await bareAlliance(world, "karl");
  const club = await world.club("Vallès");
  world.pass(1);
  await world.club("Vallès Oriental");
  await us.do("alliance.edit", { recruiting: false });
  await refused(club.do("alliance.apply", us), "notRecruiting");
  expect((await club.ask("alliance.directory", { recruiting: true })).alliances).toEqual([]);

  const found = async (search) => (await us.ask("alliance.candidates", { search })).clubs.map(({ club }) => club.name);
  expect(await found(" VALLES ")).toEqual(["Vallès", "Vallès Oriental"]);
  expect(await found("%")).toEqual([]);
  await us.do("alliance.invite", { ...club, role: "thane", note: "Bring the van" });
  expect(await found("")).toEqual(["Vallès Oriental"]);
  expect((await club.ask("alliance.mine")).invitations).toMatchObject([{ role: "thane", note: "Bring the van" }]);
  expect(await roleOf(club)).toBeUndefined();

  expect(await club.do("alliance.acceptInvitation", us)).toEqual({ role: "thane" });
  expect(await noticeKinds(us.members[0])).toEqual(["memberJoined"]);
  expect(await logOf(us, "members")).toEqual(["members.invited", "members.joined"]);
  await refused(us.do("alliance.invite", club), "alreadyOneOfYou");
});

test("an invitation that was never sent, or is declined, withdrawn or seven days old, lets nobody in", async () => {
  const [us, [club]] = [await bareAlliance(world), await bareClubs(world, 1)];
  const shutOut = () => refused(club.do("alliance.acceptInvitation", us), "unknownInvitation");
  await shutOut();
  await us.do("alliance.invite", club);
  await refused(us.do("alliance.invite", club), "alreadyInvited");
  await refused(club.do("alliance.apply", us), "youAreInvited");
  await club.do("alliance.declineInvitation", us);
  await shutOut();
  await us.do("alliance.invite", club);
  await us.do("alliance.withdrawInvitation", club);
  await shutOut();
  world.pass(DAY);
  await us.do("alliance.invite", club);
  world.pass(7 * DAY - 1);
  await world.runJobs();
  expect((await us.ask("alliance.invitations")).invitations).toHaveLength(1);
  world.pass(1);
  await shutOut();
  expect(await noticeKinds(us)).toEqual(["invitationDeclined"]);
  expect((await logOf(us)).at(-1)).toBe("members.invitationLapsed");
});

test("no invitation goes to an applicant or someone who has blocked the sender", { tags: "race" }, async () => {
  const [us, [applicant, blocker]] = [await bareAlliance(world), await bareClubs(world, 2)];
  await applicant.do("alliance.apply", us);
  await blocker.do("mail.block", us);
  const outcomes = await race([applicant, blocker].map((club) => us.do("alliance.invite", club)));
  expect(outcomes).toEqual(["alliance.hasApplied", "mail.blockedYou"]);
});

test(
  "a club that accepts two invitations and founds an alliance, all at once, is in one",
  { tags: "race" },
  async () => {
    const [one, other, [club]] = [await bareAlliance(world), await bareAlliance(world), await bareClubs(world, 1)];
    for (const side of [one, other]) await side.do("alliance.invite", club);
    const outcomes = await race([
      ...[one, other].map((side) => club.do("alliance.acceptInvitation", side)),
      club.do("alliance.found", { name: "My own", tag: "OWN" }),
    ]);
    expect(outcomes).toEqual(["alliance.alreadyMember", "alliance.alreadyMember", "ok"]);
    expect(await world.db.allianceInvitation.count()).toBe(0);
  },
);

test("an invitation is no way round the wait after leaving", async () => {
  const [us, them] = [await bareAlliance(world), await bareAlliance(world, "karl")];
  const [club] = them.members;
  await us.do("alliance.invite", club);
  await refused(club.do("alliance.acceptInvitation", us), "alreadyMember");
  await club.do("alliance.leave");
  world.pass(24 * HOUR - 1);
  await refused(club.do("alliance.acceptInvitation", us), "cooldown");
  world.pass(1);
  await club.do("alliance.acceptInvitation", us);
});

test("an offered rank gives way when it has filled up, or when its sender has lost the right to give it", async () => {
  const us = await bareAlliance(world, "thane", "thane");
  const [first, second, crony] = await bareClubs(world, 3);
  for (const club of [first, second]) await us.do("alliance.invite", { ...club, role: "thane" });
  await us.members[0].do("alliance.invite", { ...crony, role: "hirdman" });
  const ranks = [await first.do("alliance.acceptInvitation", us), await second.do("alliance.acceptInvitation", us)];
  await us.do("alliance.expel", us.members[0]);
  ranks.push(await crony.do("alliance.acceptInvitation", us));
  expect(ranks.map(({ role }) => role)).toEqual(["thane", "hirdman", "karl"]);
});

test("an alliance has 60 invitations out at most, and sends 200 a day", async () => {
  const [us, [club, ...crowd]] = [await bareAlliance(world), await bareClubs(world, 61)];
  const [{ allianceId }, at] = [us, new Date(world.now)];
  const open = { allianceId, role: "karl", senderId: us.clubId, note: "", at, lapsesAt: 7 * DAY };
  await world.db.allianceInvitation.createMany({ data: crowd.map(({ clubId }) => ({ ...open, clubId })) });
  await refused(us.do("alliance.invite", club), "tooManyInvitations");
  await us.do("alliance.withdrawInvitation", crowd[0]);

  const details = { version: 1, params: { by: "An officer" } };
  await world.db.allianceLogEntry.createMany({
    data: Array(199).fill({ allianceId, kind: "members.invited", details, at }),
  });
  await us.do("alliance.invite", club);
  await us.do("alliance.withdrawInvitation", club);
  await expect(us.do("alliance.invite", club)).rejects.toMatchObject({ status: 429, params: { hours: 24 } });
  world.pass(DAY);
  await us.do("alliance.invite", club);
});

test("the log names who did what, comes in pages, and forgets after 90 days", async () => {
  const us = await bareAlliance(world, "thane", "karl");
  const [thane, karl] = us.members;
  await thane.do("alliance.setRole", { ...karl, role: "hirdman" });
  await thane.do("alliance.edit", { description: "Oranges", recruiting: true });
  await us.do("alliance.expel", karl);
  const { entries } = await us.ask("alliance.log");
  expect(entries).toMatchObject([
    { kind: "members.expelled", params: { by: us.clubId, club: karl.clubId } },
    { kind: "settings.described", params: { by: thane.clubId } },
    { kind: "members.ranked", params: { by: thane.clubId, club: karl.clubId, rank: "hirdman" } },
    { kind: "settings.founded" },
  ]);
  expect((await us.ask("alliance.log", { before: entries[1].id })).entries).toEqual(entries.slice(2));
  await world.db.job.deleteMany();
  world.pass(90 * DAY + 1);
  await us.do("alliance.edit", { recruiting: false });
  expect(await world.db.allianceLogEntry.count()).toBe(1);
});

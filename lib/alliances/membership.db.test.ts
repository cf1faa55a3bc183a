import { expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { allianceOf, bareAlliance, bareClubs, enlist, foundAlliance, noticeKinds, race, roleOf } from "@/test/alliance";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });

test.each([
  [400, "name", { name: "ab" }],
  [400, "name", { name: "x".repeat(31) }],
  [400, "tag", { tag: "A" }],
  [400, "tag", { tag: "ABCDE" }],
  [400, "tag", { tag: "A-B" }],
  [400, "description", { description: "x".repeat(501) }],
  [403, "founder", { founder: "someone else" }],
])("founding is refused with a %i that names the %s (case %#)", async (status, field, fields) => {
  const founding = (await world.club()).do("alliance.found", { name: "The Band", tag: "BND", ...fields });
  await expect(founding).rejects.toMatchObject({ status, params: { field } });
});

test("an applicant is no member until an officer accepts, and both sides are told", async () => {
  const [jarl, karl] = await allianceOf(world, "karl");
  const applicant = await world.club();
  await applicant.do("alliance.apply", {
    allianceId: (await jarl.ask("account.me")).alliance.id,
    note: "We bring oranges",
  });
  expect(await roleOf(applicant)).toBeUndefined();
  expect((await jarl.ask("alliance.applications")).applications).toMatchObject([{ note: "We bring oranges" }]);
  await jarl.do("alliance.acceptApplication", { clubId: applicant.clubId });
  expect(await roleOf(applicant)).toBe("karl");
  expect(await noticeKinds(applicant)).toContain("applicationAccepted");
  expect(await noticeKinds(karl)).toEqual(expect.arrayContaining(["memberJoined"]));
  expect(await noticeKinds(karl)).not.toContain("applicationReceived");
});

test("a club that never applied, withdrew or was rejected can't be taken in", async () => {
  const [jarl, club] = [await world.club(), await world.club()];
  const allianceId = await foundAlliance(jarl);
  const accept = () => expect(jarl.do("alliance.acceptApplication", club)).rejects.toMatchObject({ status: 404 });
  await accept();
  await club.do("alliance.apply", { allianceId });
  await club.do("alliance.withdrawApplication", { allianceId });
  await accept();
  await club.do("alliance.apply", { allianceId });
  await jarl.do("alliance.rejectApplication", club);
  await accept();
});

test("an application lapses after seven days, even with no worker, and a renewed one has its own seven", async () => {
  const [jarl, patient, renewer] = [await world.club(), await world.club(), await world.club()];
  const allianceId = await foundAlliance(jarl);
  for (const club of [patient, renewer]) await club.do("alliance.apply", { allianceId });
  world.pass(DAY);
  await renewer.do("alliance.withdrawApplication", { allianceId });
  await renewer.do("alliance.apply", { allianceId });
  world.pass(6 * DAY);
  await expect(jarl.do("alliance.acceptApplication", patient)).rejects.toMatchObject({ status: 404 });
  await jarl.do("alliance.acceptApplication", renewer);
  expect(await noticeKinds(patient)).toContain("applicationLapsed");
});

test("a club accepted by two alliances at once joins one", { tags: "race" }, async () => {
  const [club, ...jarls] = [await world.club(), await world.club(), await world.club()];
  for (const jarl of jarls) await club.do("alliance.apply", { allianceId: await foundAlliance(jarl) });
  const outcomes = await Promise.allSettled(jarls.map((jarl) => jarl.do("alliance.acceptApplication", club)));
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["alliance.applicantTaken", undefined]);
  await expect(foundAlliance(club)).rejects.toMatchObject({ code: "alliance.alreadyMember" });
});

test(
  "of two applicants accepted and two guests arriving together for the 60th place, one gets in",
  { tags: "race" },
  async () => {
    const jarl = await bareAlliance(
      world,
      ...Array(3).fill("thane"),
      ...Array(10).fill("hirdman"),
      ...Array(45).fill("karl"),
    );
    const [first, second, ...guests] = await bareClubs(world, 4);
    for (const applicant of [first, second]) await applicant.do("alliance.apply", jarl);
    for (const guest of guests) await jarl.do("alliance.invite", guest);
    const outcomes = await race([
      jarl.do("alliance.acceptApplication", first),
      jarl.members[0].do("alliance.acceptApplication", second),
      ...guests.map((guest) => guest.do("alliance.acceptInvitation", jarl)),
    ]);
    expect(outcomes).toEqual(["alliance.full", "alliance.full", "alliance.full", "ok"]);
    expect(await world.db.allianceMember.count()).toBe(60);
    expect((await first.ask("alliance.directory", { recruiting: true })).alliances).toEqual([]);
  },
);

test("whoever leaves waits 24 hours of world time to join or found; whoever is expelled doesn't", async () => {
  await world.restart({ WORLD_SPEED: "2" });
  const [jarl, leaver, expelled] = await allianceOf(world, "karl", "karl");
  await leaver.do("alliance.leave");
  await jarl.do("alliance.expel", expelled);
  await foundAlliance(expelled);
  expect((await leaver.ask("alliance.mine")).waitUntil.join).toBe(world.now + 12 * HOUR);
  world.pass(12 * HOUR - 1);
  const cooldown = { status: 409, code: "alliance.cooldown", params: { hours: 0, minutes: 1 } };
  await expect(enlist(expelled, leaver)).rejects.toMatchObject(cooldown);
  await expect(foundAlliance(leaver)).rejects.toMatchObject(cooldown);
  world.pass(1);
  await enlist(expelled, leaver);
});

test.each(["alliance.dissolve", "alliance.leave"])("a lone Jarl who uses %s waits 48 hours to found", async (name) => {
  const [jarl] = await allianceOf(world);
  await jarl.do(name);
  expect(await world.db.alliance.count()).toBe(0);
  world.pass(48 * HOUR - 1);
  await expect(foundAlliance(jarl)).rejects.toMatchObject({ code: "alliance.cooldown" });
  world.pass(1);
  await foundAlliance(jarl);
});

test("dissolving puts everyone out at once, tells them, and frees them and the name", async () => {
  const [jarl, karl] = await allianceOf(world, "karl");
  const { name, tag } = (await jarl.ask("account.me")).alliance;
  await jarl.do("alliance.dissolve");
  expect(await noticeKinds(karl)).toContain("allianceDissolved");
  await karl.do("alliance.found", { name, tag });
});

test("the directory finds a name or tag however it is typed, and takes % as a letter", async () => {
  const club = await world.club();
  await club.do("alliance.found", { name: "Unió del Vallès", tag: "UdV" });
  const found = async (search: string) => (await club.ask("alliance.directory", { search })).alliances.length;
  for (const search of ["", " VALLES ", "unio del", "[udv]"]) expect(await found(search)).toBe(1);
  for (const search of ["%", "_", "\\", "Maresme"]) expect(await found(search)).toBe(0);
});

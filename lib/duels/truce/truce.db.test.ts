import { expect, test } from "vitest";
import { transact } from "@/lib/platform";
import { reader } from "@/lib/platform/context";
import { describeError } from "@/lib/platform/failure";
import { DAY, HOUR, worldInstant } from "@/lib/platform/rules/time";
import { agree, bareAlliance, bareClubs } from "@/test/alliance";
import { endProtection } from "@/test/truce";
import { useWorld, type Person } from "@/test/world";
import { noteAttack, requireMayAttack, termsAmong, termsTowards } from "..";
import { termsBetween } from "./guard";

const world = useWorld({ withoutCareers: true });
const now = () => reader(world.runtime);
const pair = (one: Pick<Person, "clubId">, other: Pick<Person, "clubId">) => ({
  clubId: one.clubId,
  targetId: other.clubId,
});
const setOut = (one: Person, other: Person) =>
  transact(world.runtime, [], (context) => noteAttack(context, pair(one, other)));

/** What the attacker reads, or "allowed". */
const answer = (one: Pick<Person, "clubId">, other: Pick<Person, "clubId">, locale: "en" | "es" = "en") =>
  requireMayAttack(now(), pair(one, other)).then(
    () => "allowed",
    (error) => `${error.status} ${describeError(error, locale).message}`,
  );

test("oneself, mates, allies and pact partners are refused by name, with the end of a treaty under notice", async () => {
  const [us, allies, partners, enemies] = [
    await bareAlliance(world, "karl"),
    await bareAlliance(world),
    await bareAlliance(world),
    await bareAlliance(world),
  ];
  const [mate] = us.members;
  await endProtection(world);
  await agree(us, allies, "ally");
  await agree(us, partners, "pact");
  await us.do("alliance.declareWar", { allianceId: enemies.allianceId });

  expect(await answer(us, us)).toBe("409 A club can't attack itself.");
  expect(await answer(us, mate)).toBe("409 Members of one alliance can't attack each other.");
  expect(await answer(us, allies)).toBe("409 Allies can't attack each other.");
  expect(await answer(partners, us)).toBe("409 Your alliances have a non-aggression pact.");
  expect(await answer(allies, partners)).toBe("allowed");
  expect(await answer(us, { clubId: "nobody" })).toBe("409 That club no longer exists.");
  const targetIds = [us, mate, allies, partners, enemies].map(({ clubId }) => clubId);
  const termsOf = await termsTowards(now(), { clubId: us.clubId, targetIds });
  expect(targetIds.map((id) => termsOf(id).bar?.rule ?? termsOf(id).footing.bonus)).toEqual([
    "self",
    "mates",
    "ally",
    "pact",
    0.1,
  ]);
  const ofAnyPair = await termsAmong(now(), { clubIds: targetIds, targetIds });
  const pairs = targetIds.flatMap((clubId) => targetIds.map((targetId) => ({ clubId, targetId })));
  expect(pairs.map(ofAnyPair)).toEqual(await Promise.all(pairs.map((one) => termsBetween(now(), one))));

  await us.do("alliance.giveNotice", { allianceId: partners.allianceId });
  await mate.do("alliance.leave");
  expect(await answer(us, partners)).toContain("pact. That ends in 12 h 0 min, at 2030-03-31 00:00 UTC.");
  expect(await answer(mate, us, "es")).toContain("aún dura la tregua. Termina dentro de 48 h 0 min");
  world.pass(2 * DAY);
  expect([await answer(us, partners), await answer(mate, us)]).toEqual(["allowed", "allowed"]);
});

test("a beginner is safe for 72 hours, unless it attacks a person, and a computer club never is", async () => {
  const [patient, hasty, computer] = await bareClubs(world, 3);
  await world.db.club.update({ where: { id: computer.clubId }, data: { accountId: null } });
  expect(await answer(patient, computer)).toBe("allowed");
  expect((await patient.ask("truce.terms", { clubId: computer.clubId })).forfeits.protectionUntil).toBeNull();
  expect((await hasty.ask("truce.terms", { clubId: patient.clubId })).forfeits.protectionUntil).toBe(
    world.now + 72 * HOUR,
  );

  await setOut(patient, computer);
  await setOut(hasty, patient);
  expect(await answer(computer, hasty)).toBe("allowed");
  world.pass(72 * HOUR - 1);
  expect(await answer(hasty, patient)).toBe(
    "409 That club is new, and under beginners' protection. That ends in 0 h 1 min, at 2030-04-02 12:00 UTC.",
  );
  world.pass(1);
  expect(await answer(hasty, patient)).toBe("allowed");
});

test("a shield stops only what sets out for the home ground after it rose, and ends when its club attacks", async () => {
  const [raider, victim] = await bareClubs(world, 2);
  await endProtection(world);
  await world.db.shield.create({ data: { clubId: victim.clubId, raisedAt: HOUR, endsAt: 5 * HOUR } });
  world.pass(2 * HOUR);
  const ruleFor = async (question: object) =>
    (await termsBetween(now(), { ...pair(raider, victim), ...question })).bar?.rule;

  expect(await answer(raider, victim)).toContain("shield covers it after a lost defence. That ends in 3 h 0 min");
  expect(await ruleFor({ departedAt: worldInstant(HOUR - 1) })).toBeUndefined();
  expect(await ruleFor({ departedAt: worldInstant(HOUR + 1) })).toBe("shield");
  expect(await ruleFor({ atHome: false })).toBeUndefined();
  await setOut(victim, raider);
  expect(await answer(raider, victim)).toBe("allowed");
});

test("a holiday and a ban stop attacks both ways, and the rule that lasts longest is the one named", async () => {
  const [one, away, banned] = await bareClubs(world, 3);
  await world.db.holiday.create({ data: { clubId: away.clubId, startsAt: 0, endsAt: 5 * DAY } });
  await world.db.frozenClub.create({ data: { clubId: banned.clubId, since: new Date(world.now) } });

  expect(await answer(one, away)).toContain("That club is on holiday. That ends in 120 h 0 min");
  expect(await answer(away, one)).toContain("Your club is on holiday, and attacks nobody. That ends in 120 h");
  expect(await answer(one, banned)).toBe("409 That club is frozen by a ban, and can't be attacked.");
  expect(await answer(banned, one)).toBe("409 Your club is frozen by a ban, and attacks nobody.");
  world.pass(5 * DAY);
  expect([await answer(one, away), await answer(away, one)]).toEqual(["allowed", "allowed"]);
});

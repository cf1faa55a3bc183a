import { randomUUID } from "node:crypto";
import { recount } from "@/lib/alliances/roster";
import type { ProposalKind } from "@/lib/alliances/rules/diplomacy";
import type { Role } from "@/lib/alliances/rules/permissions";
import type { Person, World } from "./world";

let alliances = 0;

export async function foundAlliance(jarl: Person) {
  return (await jarl.do("alliance.found", { name: `Alliance ${++alliances}`, tag: `A${alliances % 1000}` })).id;
}

export async function enlist(jarl: Person, club: Pick<Person, "clubId" | "do">, role: Exclude<Role, "jarl"> = "karl") {
  await club.do("alliance.apply", { allianceId: (await jarl.ask("account.me")).alliance.id });
  await jarl.do("alliance.acceptApplication", { clubId: club.clubId, role });
}

/** A new alliance whose members joined a second apart, in the order given: `[jarl, ...members]`. */
export async function allianceOf(world: World, ...roles: Exclude<Role, "jarl">[]) {
  const members = [await world.club()];
  await foundAlliance(members[0]);
  for (const role of roles) {
    world.pass(1000);
    members.push(await world.club());
    await enlist(members[0], members.at(-1), role);
  }
  return members;
}

export const roleOf = async (person: Person) => (await person.ask("account.me")).alliance?.role;

/** People's clubs with no squad or ground, for a test that needs a crowd. */
export async function bareClubs(world: World, count: number): Promise<Person[]> {
  const ids = Array.from({ length: count }, () => ({ accountId: randomUUID(), clubId: randomUUID() }));
  const at = new Date(world.now);
  await world.db.account.createMany({
    data: ids.map(({ accountId: id }) => ({ id, name: id, email: id, passwordHash: "", createdAt: at, seenAt: at })),
  });
  const looks = {
    town: "Vic",
    managerName: "Coach",
    managerFace: 0,
    kitPattern: "plain",
    kitPrimary: "red",
    kitSecondary: "white",
    kitShorts: "white",
  };
  await world.db.club.createMany({
    data: ids.map(({ accountId, clubId: id }) => ({ ...looks, id, accountId, name: id, nameKey: id, foundedAt: at })),
  });
  return ids.map((both) => world.as({ ...both, email: both.accountId }));
}

/** A new alliance of bare clubs, seated in the order given: its Jarl, with the others as `members`. */
export async function bareAlliance(world: World, ...roles: Exclude<Role, "jarl">[]) {
  const [jarl, ...members] = await bareClubs(world, roles.length + 1);
  const allianceId = await foundAlliance(jarl);
  await world.db.allianceMember.createMany({
    data: members.map(({ clubId }, index) => ({
      allianceId,
      clubId,
      role: roles[index],
      joinedAt: new Date(world.now - roles.length + index),
    })),
  });
  await recount(world.db, allianceId);
  return { ...jarl, allianceId, members };
}

export type Side = Awaited<ReturnType<typeof bareAlliance>>;

export async function agree(one: Side, other: Side, kind: ProposalKind) {
  await one.do("alliance.propose", { allianceId: other.allianceId, kind });
  await other.do("alliance.acceptProposal", { allianceId: one.allianceId, kind });
}

/** A club's notices, oldest first. */
export const noticeKinds = async (person: Pick<Person, "ask">) =>
  (await person.ask("inbox.list")).notices.map(({ kind }) => kind).reverse();

/** What became of requests sent at once, in any order: "ok", or the code of the refusal. */
export async function race(requests: Promise<unknown>[]) {
  return (await Promise.allSettled(requests))
    .map((outcome) => (outcome.status === "fulfilled" ? "ok" : outcome.reason.code))
    .sort();
}

/** The same as a list: `[jarl, ...members]`. */
export async function bareMembers(world: World, ...roles: Exclude<Role, "jarl">[]) {
  const jarl = await bareAlliance(world, ...roles);
  return [jarl, ...jarl.members];
}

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

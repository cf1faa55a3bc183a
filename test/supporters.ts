import { groundSubject } from "@/lib/ground";
import { transact } from "@/lib/platform";
import { grantSupporters } from "@/lib/world";
import type { Troops } from "@/lib/world/rules/supporters/troops";
import { troopsAtHome } from "@/lib/world/supporters/garrisons";
import type { Person, World } from "./world";

/** Skips the Fanzone. They eat like any others. */
export function giveSupporters(world: World, { clubId }: Person, troops: Partial<Troops>, groundId = clubId) {
  return transact(world.runtime, [groundSubject(groundId)], (context) => grantSupporters(context, groundId, troops));
}

/** Only the kinds of which there are any. */
export const some = (troops: Troops) => Object.fromEntries(Object.entries(troops).filter(([, count]) => count > 0));

export const atHome = async (world: World, { clubId }: Person, groundId = clubId) =>
  some(await troopsAtHome(world.db, groundId));

/** Moves the clock to a real instant, such as a march's `arrivesAt`, and runs what is due. */
export async function passUntil(world: World, instant: number) {
  world.pass(Math.max(0, instant - world.now));
  await world.runJobs();
}

/** Gives a club supporters, sends them, and waits until they have arrived. */
export async function marchOn(
  world: World,
  person: Person,
  toSiteId: string,
  troops: Partial<Troops>,
  mission: "attack" | "reinforce" = "attack",
) {
  await giveSupporters(world, person, troops);
  const sent = await person.do("march.send", { toSiteId, mission, troops });
  await passUntil(world, sent.arrivesAt);
  return sent;
}

export async function lastStory(person: Person) {
  const [{ id: reportId }] = (await person.ask("march.reports")).reports;
  return (await person.ask("march.report", { reportId })).story;
}

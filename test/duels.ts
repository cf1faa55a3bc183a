import { clubSubject } from "@/lib/clubs";
import { startDuel } from "@/lib/duels";
import { transact } from "@/lib/platform";
import { ATTRIBUTES } from "@/lib/squad/rules/attributes";
import { endProtection } from "./truce";
import type { Person, World } from "./world";

/** Gives every player of a club the same figure for every attribute. */
export async function setQuality(world: World, { clubId }: Pick<Person, "clubId">, quality: number) {
  const attributes = ATTRIBUTES.map(() => quality);
  await world.db.player.updateMany({ where: { clubId }, data: { attributes } });
}

/** Two clubs out of beginners' protection, so unequal that the first wins any match between them. */
export async function giantAndMinnow(world: World) {
  const [giant, minnow] = [await world.club(), await world.club()];
  await setQuality(world, giant, 20);
  await setQuality(world, minnow, 8);
  await endProtection(world);
  return [giant, minnow];
}

/** Kicks off as a challenge or an arrival would, without asking who may attack whom. */
export function kickOff(
  world: World,
  attacker: Person,
  defender: Person,
  awayDay?: { wonStands: boolean; carry: number },
) {
  const pairing = { attackerId: attacker.clubId, defenderId: defender.clubId };
  return transact(world.runtime, [clubSubject(attacker.clubId), clubSubject(defender.clubId)], (context) =>
    startDuel(
      context,
      awayDay
        ? { ...pairing, ...awayDay, kind: "awayDay", lootTo: `store:${attacker.clubId}` }
        : { ...pairing, kind: "challenge" },
    ),
  );
}

/** Lets the alert run out with nobody coming, and reads the duel as this club sees it. */
export async function leftAlone(world: World, viewer: Person, duelId: string) {
  world.pass(10_000);
  await world.runJobs();
  return viewer.ask("duel.state", { duelId });
}

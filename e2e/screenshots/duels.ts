import type { GameServer } from "@/tools/game-server";
import { expect, type Person } from "../harness";
import { asRivals } from "../harness/duels";
import { visit } from "./camera";

/** The two clubs must be free to attack each other. */
export async function duels(server: GameServer, attacker: Person, defender: Person) {
  await asRivals(server, attacker, defender);
  const { duelId } = await attacker.command("ladder.challenge", { clubId: defender.clubId });
  await defender.command("duel.join", { duelId, as: "coach" });
  await visit(attacker.page, { "duel-poster": `/duel/${duelId}` });
  await visit(defender.page, { "duel-live": `/duel/${duelId}` });
  await defender.command("duel.askForResult", { duelId, wanted: true });
  await expect.poll(async () => (await defender.query("duel.state", { duelId })).result).not.toBeNull();
  await visit(attacker.page, { "duel-report": `/duel/${duelId}`, duels: "/world/duels" });
}

import type { GameServer } from "@/tools/game-server";
import type { Person } from "../harness";
import { endProtection, giveSupporters, moveTo } from "../harness/joint";
import { visit } from "./camera";

const HOUR = 3_600_000;

/** The ladder, a plan and an alarm, for a Jarl, a member and a club in no alliance. */
export async function standingTogether(server: GameServer, jarl: Person, member: Person, enemy: Person) {
  await endProtection(server, jarl, member, enemy);
  await moveTo(server, enemy, 40, 40);
  await moveTo(server, jarl, 46, 42);
  await moveTo(server, member, 48, 49);
  await server.sql(`DELETE FROM "Garrison" WHERE "siteId" = ANY($1)`, [[jarl.clubId, member.clubId, enemy.clubId]]);
  await giveSupporters(server, jarl, { regulars: 120, drummers: 60, minibusMob: 25 });
  await giveSupporters(server, member, { drummers: 80, oldGuard: 40, brassBand: 10 });
  await giveSupporters(server, enemy, { drummers: 90 });

  const { planId } = await jarl.command("plan.draw", {
    siteId: enemy.clubId,
    arrivesAt: Date.now() + 4 * HOUR,
    participantIds: [jarl.clubId, member.clubId],
    teamClubId: jarl.clubId,
    note: "They never empty the till on a Sunday. Drums at the front.",
  });
  await jarl.command("plan.confirm", { planId, troops: { regulars: 80, drummers: 60 } });
  await member.command("plan.confirm", { planId, troops: { drummers: 80, brassBand: 10 } });
  await enemy.command("march.send", { toSiteId: member.clubId, mission: "attack", troops: { drummers: 90 } });
  await visit(jarl.page, {
    ladder: "/world/ladder",
    "alliance-plans": "/alliance/plans",
    "alliance-plans-desk": "/alliance/office/plans?x=40&y=40",
    "alliance-lookout": "/alliance/lookout",
  });
}

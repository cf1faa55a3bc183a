import type { GameServer } from "@/tools/game-server";
import { expect, type Person } from "../harness";
import { hasten, muster } from "../harness/marches";
import { visit } from "./camera";

/** `coach` and `ally` share an alliance, and `rival` is neutral to both. */
export async function marches(server: GameServer, coach: Person, ally: Person, rival: Person) {
  const send = (from: Person, to: Person, mission: string, troops: object) =>
    from.command("march.send", { toSiteId: to.clubId, mission, troops });
  const reports = async () => (await coach.query("march.reports")).reports;

  await muster(server, coach, {
    regulars: 90,
    drummers: 60,
    oldGuard: 14,
    scooterCrew: 12,
    brassBand: 14,
    dealmaker: 1,
  });
  await server.sql(`UPDATE "Building" SET level = 5 WHERE "groundId" = $1 AND kind = 'allotment'`, [coach.clubId]);
  await muster(server, ally, { stewards: 24, minibusMob: 6 });
  await muster(server, rival, { regulars: 30, stewards: 18, oldGuard: 9, minibusMob: 4 });
  await send(ally, coach, "reinforce", { stewards: 12, minibusMob: 2 });
  await send(coach, rival, "attack", { regulars: 40, drummers: 45, scooterCrew: 8, brassBand: 10 });
  await hasten(server, coach, "march.arrive");
  await expect.poll(reports).toHaveLength(1);
  await hasten(server, coach, "duel.whistle");
  await expect.poll(async () => (await reports())[0].goals).not.toBeNull();

  await coach.command("supporters.recruit", { kind: "regulars", count: 2 });
  await send(coach, ally, "reinforce", { oldGuard: 4 });
  await muster(server, rival, { regulars: 12 });
  await send(rival, coach, "attack", { regulars: 12 });
  await visit(coach.page, {
    supporters: "/world/supporters",
    send: `/world/send?to=${ally.clubId}&mission=reinforce&regulars=20&oldGuard=10`,
    movements: "/world/movements",
    reports: "/world/movements/reports",
    report: `/world/movements/reports/${(await reports())[0].id}`,
    calculator: "/world/movements/calculator?regulars=40&drummers=30&hosts.stewards=25&stadium=3",
  });
}

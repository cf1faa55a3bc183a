import type { GameServer } from "@/tools/game-server";
import type { Person } from "../harness";
import { establish, foundSatellite } from "../harness/grounds";
import { visit } from "./camera";

export async function grounds(server: GameServer, coach: Person) {
  await establish(server, coach, { regulars: 40, stewards: 20, dealmaker: 2 }, 8);
  const id = await foundSatellite(server, coach, "Camp de la Riera");
  await coach.command("satellite.haul", { fromId: id, toId: coach.clubId, cargo: { gold: 100, corn: 50 } });
  const [{ x, y }] = (await coach.query("ground.overview")).grounds;
  await visit(coach.page, {
    grounds: "/world/grounds",
    "grounds-found": `/world/grounds/found?x=${x}&y=${y + 2}`,
    "grounds-road": "/world/grounds/road",
    "grounds-holiday": "/world/grounds/holiday",
    "ground-satellite": `/ground?at=${id}`,
  });
}

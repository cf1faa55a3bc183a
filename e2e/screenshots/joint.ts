import type { GameServer } from "@/tools/game-server";
import type { Person } from "../harness";
import { moveTo } from "../harness/joint";
import { muster } from "../harness/marches";
import { visit } from "./camera";

const HOUR = 3_600_000;

/** The ladder, a plan and an alarm, with clubs of their own that no other picture has shielded or sent on holiday. */
export async function standingTogether(
  server: GameServer,
  newPerson: (names: { clubName: string }) => Promise<Person>,
) {
  const jarl = await newPerson({ clubName: "UE Sant Roc" });
  const member = await newPerson({ clubName: "Atlètic del Pont" });
  const enemy = await newPerson({ clubName: "CD Turó Alt" });
  const { id: allianceId } = await jarl.post("/api/alliances", { name: "Colla del Montseny", tag: "MONT" });
  await member.command("alliance.apply", { allianceId });
  await jarl.command("alliance.acceptApplication", { clubId: member.clubId });
  await moveTo(server, enemy, 40, 40);
  await moveTo(server, jarl, 46, 42);
  await moveTo(server, member, 48, 49);
  await muster(server, jarl, { regulars: 120, drummers: 60, minibusMob: 25 });
  await muster(server, member, { drummers: 80, oldGuard: 40, brassBand: 10 });
  await muster(server, enemy, { drummers: 90 });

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

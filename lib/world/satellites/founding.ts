import { randomUUID } from "node:crypto";
import { layOutSatellite } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineHandler, refresh, type Context } from "@/lib/platform";
import { addGroundSites, isCellFree } from "../map/sites";
import { marchArrived } from "../marches/events";
import { dismiss } from "../marches/station";
import type { Cell } from "../rules/map/cells";
import { goodAt } from "../rules/satellites/soil";
import { hasRoom } from "./room";

/** Opens a satellite on a cell that is known to be free, and answers with its id. The caller holds the club's lock. */
export async function openSatellite(context: Context, clubId: string, { x, y }: Cell, name: string): Promise<string> {
  const id = randomUUID();
  await layOutSatellite(context, { id, clubId, good: goodAt({ x, y }) });
  await addGroundSites(context, [{ groundId: id, kind: "satellite", name, x, y }]);
  context.tell([clubId], refresh, { queries: ["map", "satellite"] });
  return id;
}

/** Arrivals at one cell take turns, so the first founds and the rest walk home with nothing lost. */
export const foundOnArrival = defineHandler(marchArrived, async (context, { march }) => {
  if (march.mission !== "found") return;
  const { clubId, x, y } = march;
  const params = { place: march.siteName ?? "", cell: `(${x}, ${y})` };
  const isFree = await isCellFree(context.db, march);
  if (!isFree || !(await hasRoom(context.db, clubId))) {
    const why = isFree ? "noRoom" : "taken";
    return notify(context, [clubId], { kind: "foundingFailed", params: { ...params, why }, href: "/world/grounds" });
  }
  const id = await openSatellite(context, clubId, march, params.place);
  await dismiss(context, march.id, { dealmaker: 1 });
  await notify(context, [clubId], { kind: "satelliteFounded", params, href: `/ground?at=${id}` });
});

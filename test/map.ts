import { transact } from "@/lib/platform";
import { addGroundSites } from "@/lib/world/map/sites";
import type { Cell } from "@/lib/world/rules/map/cells";
import type { Person, World } from "./world";

/** Where a club is placed depends on its id, so a test that needs distances says where. */
export async function moveHome(world: World, { clubId }: Person, { x, y }: Cell) {
  await world.db.site.delete({ where: { id: clubId } });
  await transact(world.runtime, [], (context) => addGroundSites(context, [{ groundId: clubId, kind: "home", x, y }]));
}

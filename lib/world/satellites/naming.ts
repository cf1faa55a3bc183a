import { refreshGround } from "@/lib/ground";
import type { Context } from "@/lib/platform";

export async function nameSatellite(context: Context, groundId: string, name: string): Promise<void> {
  const { db } = context;
  await db.site.updateMany({ where: { id: groundId }, data: { name } });
  refreshGround(context, (await db.ground.findUniqueOrThrow({ where: { id: groundId } })).clubId);
}

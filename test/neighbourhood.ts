import { enlist, foundAlliance } from "./alliance";
import { endProtection } from "./truce";
import type { World } from "./world";

/** An alliance of three at 12, 5 and 21 cells from a club that is in none. Nobody is a beginner. */
export async function neighbourhood(world: World) {
  async function clubAt(name: string, x: number, y: number) {
    const club = await world.club(name);
    await world.db.site.deleteMany({ where: { x, y } });
    await world.db.site.update({ where: { id: club.clubId }, data: { x, y } });
    return club;
  }
  const target = await clubAt("Target", 100, 100);
  const jarl = await clubAt("Jarl", 112, 100);
  const near = await clubAt("Near", 103, 104);
  const far = await clubAt("Far", 100, 121);
  await foundAlliance(jarl);
  await enlist(jarl, near);
  await enlist(jarl, far);
  await endProtection(world);
  return { target, jarl, near, far };
}

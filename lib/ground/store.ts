import { refresh, type Context, type Holding } from "@/lib/platform";
import type { BuildingKind } from "./rules/buildings";

/** A home ground shares its club's id. */
export const storeOf = (groundId: string): Holding => `store:${groundId}`;

export const tillOf = (groundId: string, kind: BuildingKind): Holding => `till:${groundId}/${kind}`;

export function refreshGround(context: Context, clubId: string): void {
  context.tell([clubId], refresh, { queries: ["ground"] });
}

import { clubSubject } from "@/lib/clubs";
import { refresh, type Context, type Holding, type Subject } from "@/lib/platform";
import type { BuildingKind } from "./rules/buildings";

/** A home ground shares its club's id. */
export const storeOf = (groundId: string): Holding => `store:${groundId}`;

/** A home ground takes turns with its club. A satellite has a lock of its own, which stays when it changes hands. */
export const groundSubject = (groundId: string): Subject => clubSubject(groundId);

export const tillOf = (groundId: string, kind: BuildingKind): Holding => `till:${groundId}/${kind}`;

export function refreshGround(context: Context, clubId: string): void {
  context.tell([clubId], refresh, { queries: ["ground"] });
}

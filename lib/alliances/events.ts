import { defineEvent } from "@/lib/platform";
import type { DepartureKind } from "./rules/cooldowns";

/** A club is out, however it came about. The alliance still exists while the handlers run. */
export const memberLeft = defineEvent<{ allianceId: string; clubId: string; how: DepartureKind }>(
  "alliance.memberLeft",
);

/** Follows each member's `memberLeft`, just before the alliance's row is deleted. */
export const allianceDissolved = defineEvent<{ allianceId: string; clubIds: readonly string[] }>("alliance.dissolved");

import { defineEvent } from "@/lib/platform";
import type { Site } from "../map/sites";

/** A satellite is about to change hands. It, its owner and the winner are locked. */
export const satelliteFalling = defineEvent<{ site: Site; winnerId: string }>("satellite.falling");

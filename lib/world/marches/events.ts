import { defineEvent } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { Site } from "../map/sites";
import type { Fate } from "../rules/marches/stands";
import type { Garrison } from "../supporters/garrisons";
import type { March } from "./march";

export const marchDeparted = defineEvent<{ march: March }>("march.departed");

/** It was recalled, or stopped by a rule, and is on its way home. */
export const marchTurnedBack = defineEvent<{ march: March }>("march.turnedBack");

/**
 * A march that founds or hauls has reached the far end, and has already turned for home: a handler takes from it what
 * is to stay, with `station`, `dismiss` and `unload`. Its club, its home and the far end are locked.
 */
export const marchArrived = defineEvent<{ march: March }>("march.arrived");

/**
 * The stands have been contested and the losses stored. In each party `troops` is what it brought, and `points` is 0
 * within a household. Away from a home ground the attackers have turned for home, and a handler may still `station`
 * them. The site, its club, and the attackers' clubs and homes are locked.
 */
export const standsContested = defineEvent<{
  reportId: string;
  site: Site;
  attackersWon: boolean;
  attackers: readonly (March & Fate)[];
  defenders: readonly (Garrison & Fate)[];
}>("march.standsContested");

export const lootTaken = defineEvent<{
  fromClubId: string;
  shares: readonly { clubId: string; loot: Stock; amount: number }[];
}>("march.lootTaken");

/** Supporters who stood at a site have left it for home. Others may still be there. */
export const guestsLeft = defineEvent<{ siteId: string }>("march.guestsLeft");

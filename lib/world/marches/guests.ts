import { randomUUID } from "node:crypto";
import { z } from "zod";
import { footingsAmong } from "@/lib/alliances";
import { groundSubject } from "@/lib/ground";
import { NO_STOCK } from "@/lib/ground/rules/stock";
import { notify } from "@/lib/inbox";
import { defineJob, emit, schedule, type Context } from "@/lib/platform";
import { findSite, loadSites, type Site } from "../map/sites";
import type { Cell } from "../rules/map/cells";
import { paceOf } from "../rules/marches/travel";
import { NOBODY } from "../rules/supporters/troops";
import { isGuest, loadGarrisons, saveGarrisons, type Garrison } from "../supporters/garrisons";
import { refreshSupporters } from "../supporters/refresh";
import { feed, feedSoon } from "../supporters/upkeep";
import { guestsLeft } from "./events";
import { homeward, saveAndExpect } from "./homecoming";
import type { March } from "./march";
import { farEnd, placeParams } from "./notices";

const REASONS = ["host", "hunger", "tieEnded", "closed", "changedHands"] as const;
export type LeavingReason = (typeof REASONS)[number];

/** A new march for supporters who stood at a site, as yet going nowhere. */
export function marchFrom(
  { worldNow }: Context,
  site: Site,
  home: Cell,
  { clubId, homeId, troops }: Garrison,
): March[] {
  if (clubId === null) return [];
  return [
    {
      id: randomUUID(),
      clubId,
      homeId,
      home,
      mission: "reinforce",
      leg: "there",
      ...farEnd(site),
      troops,
      cargo: NO_STOCK,
      pace: paceOf(troops),
      partyId: null,
      teamClubId: null,
      departedAt: worldNow,
      arrivesAt: worldNow,
    },
  ];
}

/** Sends guests home from a site whose lock is held, and tells their clubs why. */
export async function sendHome(
  context: Context,
  site: Site,
  guests: readonly Garrison[],
  why?: LeavingReason,
): Promise<void> {
  if (guests.length === 0) return;
  const homeIds = guests.map(({ homeId }) => homeId);
  const homes = await loadSites(context.db, homeIds);
  const marches = guests
    .flatMap((guest) => marchFrom(context, site, homes.get(guest.homeId) ?? site, guest))
    .map((march) => homeward(march, context.worldNow));
  const emptied = guests.map((guest) => ({ ...guest, troops: NOBODY }));
  await saveGarrisons(context, emptied);
  await saveAndExpect(context, marches);
  await feed(context, [site.id]);
  await feedSoon(context, homeIds);
  const clubIds = [...new Set(marches.map(({ clubId }) => clubId))];
  if (why) {
    const params = { ...placeParams(farEnd(site)), why };
    await notify(context, clubIds, { kind: "guestsSentHome", params, href: "/world/movements" });
  }
  refreshSupporters(context, [site.clubId, ...clubIds]);
  await emit(context, guestsLeft, { siteId: site.id });
}

export async function guestsAt({ db }: Pick<Context, "db">, siteId: string): Promise<Garrison[]> {
  return (await loadGarrisons(db, { siteId })).filter(isGuest);
}

async function untied(context: Context, { clubId }: Site, guests: readonly Garrison[]): Promise<Garrison[]> {
  // A place with no club has rules of its own about who may stay.
  if (clubId === null) return [];
  const targetIds = guests.flatMap((guest) => guest.clubId ?? []);
  const footingOf = await footingsAmong(context, { clubIds: [clubId], targetIds });
  return guests.filter(
    (guest) => guest.clubId !== null && !footingOf({ clubId, targetId: guest.clubId }).reinforce.allowed,
  );
}

export const seeOff = defineJob({
  name: "march.seeOff",
  clock: "world",
  payload: z.object({ siteId: z.string(), homeId: z.string(), why: z.enum(REASONS) }),
  subjects: ({ siteId, homeId }) => [groundSubject(siteId), groundSubject(homeId)],
  async run(context, { siteId, homeId, why }) {
    const site = await findSite(context.db, siteId);
    if (!site) return;
    const guests = await loadGarrisons(context.db, { siteId, homeId });
    await sendHome(context, site, why === "tieEnded" ? await untied(context, site, guests) : guests, why);
  },
});

/** The same with no lock held, in jobs of this instant. For `tieEnded`, those who are still allies stay. */
export function sendHomeSoon(context: Context, garrisons: readonly Garrison[], why: LeavingReason): Promise<void> {
  const payloads = garrisons.filter(isGuest).map(({ siteId, homeId }) => ({ siteId, homeId, why }));
  return schedule(context, seeOff, context.worldNow, ...payloads);
}

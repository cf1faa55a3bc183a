import { anyClub, defineQuery, nothing, shownTime, type Reader } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import type { RealInstant } from "@/lib/platform/rules/time";
import { loadSites, type Site } from "../../map/sites";
import { MOVEMENTS_SHOWN, RECALL_WITHIN } from "../../rules/marches/balance";
import { heldLorries } from "../held-lorries";
import { marchesWhere, type March } from "../march";
import { placeOf, type Place } from "../shown";

interface Journey extends Pick<March, "id" | "mission"> {
  readonly home: Place;
  /** The far end, whichever way it is going. */
  readonly place: Place;
  readonly departedAt: RealInstant;
  readonly arrivesAt: RealInstant;
}

function journeyOf(reader: Reader, march: March, home: Site | undefined): Journey {
  const { id, mission, siteId, siteKind, siteName, x, y } = march;
  return {
    id,
    mission,
    place: { id: siteId, kind: siteKind, name: siteName, x, y },
    home: home ? placeOf(home) : { id: null, kind: null, name: null, ...march.home },
    departedAt: shownTime(reader, march.departedAt),
    arrivesAt: shownTime(reader, march.arrivesAt),
  };
}

export const movements = defineQuery({
  name: "march.list",
  summary: "The caller's marches, and those coming to it. Of an away day it sees who and when, never what",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db } = reader;
    const [own, coming] = await Promise.all([
      marchesWhere(db, Prisma.sql`"clubId" = ${clubId} AND leg <> 'resting'`, MOVEMENTS_SHOWN),
      marchesWhere(
        db,
        Prisma.sql`"targetClubId" = ${clubId} AND leg = 'out' AND "clubId" <> ${clubId}`,
        MOVEMENTS_SHOWN,
      ),
    ]);
    const homeIds = [...own, ...coming].map(({ homeId }) => homeId);
    const homes = await loadSites(db, homeIds);
    const senders =
      coming.length === 0
        ? []
        : await db.club.findMany({
            where: { id: { in: coming.map((march) => march.clubId) } },
            select: { id: true, name: true, accountId: true },
          });
    const held = await heldLorries(reader, own);
    return {
      own: own.map((march) => ({
        ...journeyOf(reader, march, homes.get(march.homeId)),
        leg: march.leg,
        troops: march.troops,
        cargo: march.cargo,
        isJoint: march.partyId !== null,
        recallUntil:
          march.leg === "out" && !held.includes(march) ? shownTime(reader, march.departedAt) + RECALL_WITHIN : null,
      })),
      incoming: coming.map((march) => {
        const sender = senders.find(({ id }) => id === march.clubId);
        return {
          ...journeyOf(reader, march, homes.get(march.homeId)),
          club: { id: march.clubId, name: sender?.name ?? "", isComputer: sender?.accountId === null },
          troops: march.mission === "reinforce" ? march.troops : null,
        };
      }),
    };
  },
});

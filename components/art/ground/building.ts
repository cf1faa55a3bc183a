import type { Kit } from "@/lib/clubs/rules/kit";
import { type BuildingKind, type Look, sizeOf } from "@/lib/ground/rules/buildings";
import { allotment } from "./buildings/allotment";
import { cafe } from "./buildings/cafe";
import { clinic } from "./buildings/clinic";
import { clubhouse } from "./buildings/clubhouse";
import { fanzone } from "./buildings/fanzone";
import { gym } from "./buildings/gym";
import type { Crop, Looks } from "./buildings/painter";
import { shop } from "./buildings/shop";
import { site } from "./buildings/site";
import { sponsorBoards } from "./buildings/sponsor-boards";
import { stadium } from "./buildings/stadium";
import { technicalOffice } from "./buildings/technical-office";
import { ticketOffice } from "./buildings/ticket-office";
import { warehouse } from "./buildings/warehouse";
import { coloursOf } from "./kit/props";
import { Sketch } from "./kit/sketch";
import { SIGNATURES } from "./signatures";
import { HEADROOM, type Scenery, TILE } from "./sprite";

const PAINTERS: Readonly<Record<BuildingKind, Looks>> = {
  clubhouse,
  stadium,
  shop,
  cafe,
  gym,
  clinic,
  fanzone,
  allotment,
  warehouse,
  ticketOffice,
  sponsorBoards,
  technicalOffice,
};

/** Spare room on every side, so that a drawing which strays is caught by the fit check and not cut off. */
export const MARGIN = 4;

export interface Building {
  readonly kind: BuildingKind;
  readonly look: Look;
  readonly kit: Kit;
  /** What the allotment grows. */
  readonly good: Crop;
  readonly isPacked?: boolean;
}

function sketchFor(kind: BuildingKind): Sketch {
  const side = sizeOf(kind) * TILE + MARGIN * 2;
  return new Sketch(side, side + HEADROOM, { x: MARGIN, y: MARGIN + HEADROOM });
}

/** The anchor is the top-left corner of the footprint. */
export function drawBuilding({ kind, look, kit, good, isPacked }: Building): Scenery {
  const sketch = sketchFor(kind);
  PAINTERS[kind][look](sketch, { colours: coloursOf(kit), accent: SIGNATURES[kind].accent, good, isPacked });
  return sketch.finish();
}

/** Scaffolding and a crane: alone for a new building, over the old one for an upgrade. */
export function drawSite(kind: BuildingKind): Scenery {
  const sketch = sketchFor(kind);
  site(sketch, sizeOf(kind) * TILE);
  return sketch.finish();
}

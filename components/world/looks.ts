import { STANCE_LOOKS } from "@/components/alliance/diplomacy/stance";
import { hex, PALETTE } from "@/components/art/palette";
import type { IconName } from "@/components/ui/icon-maps";
import type { Relation } from "@/lib/world/rules/map/places";
import type { Place } from "./views";

/** A colour never stands alone: each has an icon, and from afar a shape. An alliance is its own ally. */
export const RELATION_LOOKS: Readonly<Record<Relation, { colour: string; icon: IconName }>> = {
  own: { colour: hex(PALETTE.sky), icon: "star" },
  mate: { colour: STANCE_LOOKS.ally.colour, icon: "flag" },
  ...STANCE_LOOKS,
};

/** Outlines of the dots on the far map, in a box from −1 to 1. */
export const DOT_SHAPES: Readonly<Record<Relation, string>> = {
  own: "M0-1.3.4-.45 1.3-.35.6.25.8 1.15 0 .7-.8 1.15-.6.25-1.3-.35-.4-.45z",
  mate: "M-.85-.85h1.7v1.7h-1.7z",
  ally: "M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0",
  pact: "M0-1.1 1.1 0 0 1.1-1.1 0z",
  neutral: "M-.45-.45h.9v.9h-.9z",
  enemy: "M0-1.1 1.1.9h-2.2z",
};

/** Grey would be lost among the fields. */
export const dotColour = (relation: Relation): string =>
  relation === "neutral" ? hex(PALETTE.cream) : RELATION_LOOKS[relation].colour;

export const COVER_ICONS: Readonly<Record<NonNullable<Place["cover"]>["kind"], IconName>> = {
  beginner: "sprout",
  shield: "cone",
  holiday: "parasol",
  frozen: "pause",
};

export const JOURNEY_LOOKS = {
  out: { colour: hex(PALETTE.sky), icon: "megaphone" },
  help: { colour: hex(PALETTE.lime), icon: "handshake" },
  back: { colour: hex(PALETTE.cream), icon: "back" },
  threat: { colour: hex(PALETTE.coral), icon: "warning" },
} as const;

import type { Site } from "../map/sites";
import type { March } from "./march";

type FarEnd = Pick<March, "siteKind" | "siteName" | "x" | "y">;

export const farEnd = ({ id, kind, name, clubId, x, y }: Site): FarEnd & Pick<March, "siteId" | "targetClubId"> => ({
  siteId: id,
  siteKind: kind,
  siteName: name,
  targetClubId: clubId,
  x,
  y,
});

/** How a notice names a place: a ground by its name, and anything else by its cell. */
export const placeParams = ({ siteName, x, y }: FarEnd): { place: string } => ({ place: siteName ?? `(${x}, ${y})` });

export function supportersPage({ id, kind }: Site): string {
  return kind === "satellite" ? `/world/supporters?at=${id}` : "/world/supporters";
}

/** A home ground goes by its club's name, and no other place does. */
export const clubNameAt = ({ kind, name }: Pick<Site, "kind" | "name">): string =>
  kind === "home" ? (name ?? "") : "";

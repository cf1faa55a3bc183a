import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Spot } from "@/lib/ground/rules/grid";
import { TILE_KINDS, tileAt, type Tiles } from "@/lib/ground/rules/tiles";

/** What some tiles are made of, in words. */
export function TileCount({ tiles, spots, lead }: { tiles: Tiles; spots: readonly Spot[]; lead: string }): ReactNode {
  const [t, format] = [useTranslations("ground.tiles"), useFormatter()];
  const counts = TILE_KINDS.flatMap((kind) => {
    const count = spots.filter((spot) => tileAt(tiles, spot) === kind).length;
    return count > 0 ? `${t(kind)} ${format.number(count)}` : [];
  });
  return (
    <p role="status" className="text-sm text-muted">
      {counts.length > 0 && `${lead} ${counts.join(" · ")}`}
    </p>
  );
}

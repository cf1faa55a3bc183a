import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { TilePicture } from "@/components/art/ground/tile-picture";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { TILE_GOLD } from "@/lib/ground/rules/balance";
import { GATE, GRID_SIZE } from "@/lib/ground/rules/grid";
import { rectangle, TILE_KINDS, type TileKind } from "@/lib/ground/rules/tiles";
import { GroundPlan } from "./ground-plan";
import { LayTilesButton } from "./lay-tiles-button";
import { fromTyped, SpotFields, toTyped } from "./spot-fields";
import { TileCount } from "./tile-count";
import type { OwnGroundView } from "./views";

/** Paints a rectangle of tiles, by its corners. */
export function PaintPanel({ ground }: { ground: OwnGroundView }): ReactNode {
  const t = useTranslations("ground");
  const [tile, setTile] = useState<TileKind>("cobbles");
  const [from, setFrom] = useState(toTyped({ x: GATE[0].x, y: GATE[0].y - 7 }));
  const [to, setTo] = useState(toTyped(GATE[1]));
  const [one, other] = [fromTyped(from), fromTyped(to)];
  const stroke = one && other ? rectangle(one, other) : [];
  const whenNone = stroke.length > 0 ? t("paint.noChange") : t("place.range", { max: GRID_SIZE });
  return (
    <Panel title={t("paint.title")}>
      <div className="grid items-start gap-5 md:grid-cols-2">
        <div className="flex flex-col items-start gap-4">
          <Segmented
            label={t("paint.tile")}
            value={tile}
            options={TILE_KINDS.map((value) => ({
              value,
              label: (
                <span className="flex flex-col items-center gap-1 py-1.5">
                  <TilePicture kind={value} /> {t(`tiles.${value}`)}
                </span>
              ),
            }))}
            onChange={setTile}
          />
          <p className="text-sm text-muted">
            {t(`paint.about.${tile}`)} <strong>{t("paint.price", { gold: TILE_GOLD[tile] })}</strong>
          </p>
          <SpotFields legend={t("paint.from")} value={from} onChange={setFrom} />
          <SpotFields legend={t("paint.to")} value={to} onChange={setTo} />
          <LayTilesButton ground={ground} tile={tile} stroke={stroke} whenNone={whenNone}>
            {t("paint.lay")}
          </LayTilesButton>
          <TileCount tiles={ground.tiles} spots={stroke} lead={t("paint.there")} />
        </div>
        <GroundPlan layout={ground} marked={stroke} />
      </div>
    </Panel>
  );
}

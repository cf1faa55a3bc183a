import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import type { View } from "@/lib/game/types";
import { EVERY_SPOT } from "@/lib/ground/rules/grid";
import { Plot } from "./plot";
import { TileCount } from "./tile-count";

type SightsProps = { ground: Pick<View<"ground.visit">, "club" | "good" | "tiles" | "buildings"> };

/** What stands where, as anyone may see it. */
export function Sights({ ground: { club, good, tiles, buildings } }: SightsProps): ReactNode {
  const t = useTranslations("ground");
  return (
    <Panel title={t("visit.sights")} className="mt-5">
      <ul className="mb-4 grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-4">
        {buildings.map(({ kind, look, x, y }) => (
          <li key={kind}>
            <Plot kind={kind} look={look} kit={club.kit} good={good} />
            <h3 className="mt-2 text-lg leading-none">{t(`buildings.${kind}`)}</h3>
            <p className="text-sm text-muted">{t("place.at", { column: x + 1, row: y + 1 })}</p>
          </li>
        ))}
      </ul>
      <TileCount tiles={tiles} spots={EVERY_SPOT} lead={t("visit.tiles")} />
    </Panel>
  );
}

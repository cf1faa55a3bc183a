import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { drawGlint } from "@/components/art/ground/markers";
import { TILE } from "@/components/art/ground/sprite";
import { PixelImage } from "@/components/art/pixel-image";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { fullName } from "@/lib/squad/rules/names";
import { ChanceDialog } from "../chance-dialog";
import { hasGlint } from "../glint";
import { useCollect } from "../use-collect";
import { useTakings } from "../use-takings";
import type { GroundFootballer, OwnGroundView } from "../views";
import { overHead } from "./bubbles";
import { Tag } from "./controls";
import { centreOf } from "./model";
import { Pin } from "./pin";
import type { Scene } from "./scene";

/** A till shows its coin once it holds this share of an hour's takings. */
const WORTH_A_TAP = 1 / 12;
const STAR = drawGlint()[2]?.pixels;

/** Over each building, its takings to collect and the time that its builder has left. */
export function BuildingPrompts({ scene, ground }: { scene: Scene; ground: OwnGroundView }): ReactNode {
  const [t, ui, format] = [useTranslations("ground"), useTranslations("map"), useFormatter()];
  const [takingsOf, { collect, isPending }] = [useTakings(ground), useCollect(ground.id)];
  return ground.buildings.map((building) => {
    const { kind, hourly, work, look } = building;
    const good = kind === "allotment" ? ground.good : "gold";
    const amount = takingsOf(building)[good];
    const isReady = amount > 0 && amount >= hourly[good] * WORTH_A_TAP;
    const roof = { x: centreOf(building).x, y: building.y * TILE + 44 - look * 16 };
    const take = (): void => {
      if (isPending) return;
      if (!scene.isCalm)
        for (const side of [-14, 0, 14]) scene.traces.leave("coins", { x: roof.x + side, y: roof.y + Math.abs(side) });
      collect(kind);
    };
    return (
      (isReady || work) && (
        <Pin key={kind} scene={scene} at={() => roof}>
          {isReady && (
            <button
              type="button"
              aria-label={ui("collect", {
                takings: t(`amounts.${good}`, { amount }),
                building: t(`buildings.${kind}`),
              })}
              onClick={take}
              className={clsx(
                "pointer-events-auto mb-1 flex items-center gap-0.5 rounded-full border-2 border-night bg-cream pr-2.5 pl-0.5",
                "text-sm font-extrabold text-night shadow-key hover:bg-sun",
              )}
            >
              <GoodIcon good={good} scale={2} className="motion-safe:animate-bounce-ball" />
              {format.number(amount)}
            </button>
          )}
          {work && (
            <Tag>
              <Countdown tight until={work.endsAt} />
            </Tag>
          )}
        </Pin>
      )
    );
  });
}

interface SquadPromptsProps {
  scene: Scene;
  ground: OwnGroundView;
  squad: readonly GroundFootballer[];
}

/** A place over each footballer's head, where a drill's glint appears. */
export function SquadPrompts({ scene, ground, squad }: SquadPromptsProps): ReactNode {
  const [t, now] = [useTranslations("ground.chance"), useNow() ?? 0];
  const [shooterId, setShooterId] = useState<string>();
  return (
    <>
      {squad.map((footballer) => (
        <Pin
          key={footballer.id}
          data-footballer={footballer.id}
          scene={scene}
          at={() => overHead(scene, footballer.id)}
        >
          {STAR && hasGlint(footballer, now) && (
            <button
              type="button"
              aria-label={t("title", { name: fullName(footballer) })}
              onClick={() => setShooterId(footballer.id)}
              className="pointer-events-auto rounded-full border-2 border-sun bg-night p-0.5"
            >
              <PixelImage pixels={STAR} scale={3} className="motion-safe:animate-pulse" />
            </button>
          )}
        </Pin>
      ))}
      <ChanceDialog
        footballer={squad.find(({ id }) => id === shooterId) ?? null}
        kit={ground.club.kit}
        onClose={() => setShooterId(undefined)}
      />
    </>
  );
}

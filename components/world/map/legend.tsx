import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ComputerBadge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/panel";
import { DOT_SHAPES, dotColour } from "../looks";
import { CoverMark, RelationMark } from "./marks";

export function Legend(): ReactNode {
  const t = useTranslations("world.map");
  return (
    <Panel title={t("legend")} icon="book">
      <ul className="grid grid-cols-2 gap-2 lg:grid-cols-3">
        {(["own", "mate", "ally", "pact", "enemy", "neutral"] as const).map((relation) => (
          <li key={relation} className="flex items-center gap-1.5">
            <svg aria-hidden viewBox="-1.5 -1.5 3 3" className="size-5 shrink-0 stroke-edge">
              <path d={DOT_SHAPES[relation]} fill={dotColour(relation)} strokeWidth={0.25} />
            </svg>
            <RelationMark relation={relation} />
          </li>
        ))}
      </ul>
      <p className="mt-3 flex flex-wrap gap-2">
        {(["beginner", "shield", "holiday", "frozen"] as const).map((kind) => (
          <CoverMark key={kind} cover={{ kind, until: null }} />
        ))}
        <ComputerBadge />
      </p>
      <p className="mt-3 text-sm text-muted">{t("help")}</p>
    </Panel>
  );
}

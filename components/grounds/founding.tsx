"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import type { Cell } from "@/lib/world/rules/map/cells";
import { FoundForm } from "./found-form";
import { PlotPicker, stateOf } from "./plot-picker";

/** It opens around `start`, which is already chosen if it is free. */
export function Founding({ start }: { start: Cell }): ReactNode {
  const t = useTranslations("satellite.found");
  const [[middle, setMiddle], [picked, setPicked]] = [useState(start), useState(start)];
  const plots = useGameQuery("satellite.plots", middle, { keepPrevious: true });
  const grounds = useGameQuery("ground.overview");
  const isOwn = grounds.data?.grounds.some(({ x, y }) => x === picked.x && y === picked.y);
  const chosen = plots.data && !isOwn && stateOf(plots.data, picked) === "free" ? picked : undefined;
  return (
    <>
      <PageHeader title={t("title")} lead={t("lead")} />
      <div className="grid items-start gap-5 md:grid-cols-2">
        <Panel title={t("where")} icon="globe">
          <Loaded query={plots}>
            {(view) => <PlotPicker plots={view} chosen={chosen} onChoose={setPicked} onLook={setMiddle} />}
          </Loaded>
        </Panel>
        <Panel title={t("deeds")} icon="seal">
          <Loaded query={grounds}>{(view) => <FoundForm view={view} cell={chosen} />}</Loaded>
        </Panel>
      </div>
    </>
  );
}

"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { listen } from "@/components/ground/scene/gestures";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { useNow } from "@/components/ui/use-now";
import { CENTRE, type Cell } from "@/lib/world/rules/map/cells";
import { useCellName } from "../map/names";
import { Chart } from "./chart";
import type { Journey } from "../map/use-journeys";
import type { Sight } from "./sight";
import { useSight } from "./use-sight";

function run(chart: Chart, surface: HTMLElement): () => void {
  const stop = new AbortController();
  const resize = (): void => chart.resize(surface.clientWidth, surface.clientHeight);
  const observer = new ResizeObserver(() => {
    resize();
    chart.draw();
  });
  let request = requestAnimationFrame(function frame() {
    chart.draw();
    request = requestAnimationFrame(frame);
  });
  resize();
  observer.observe(surface);
  listen(surface, chart, stop.signal);
  return () => {
    cancelAnimationFrame(request);
    observer.disconnect();
    stop.abort();
  };
}

interface StageProps {
  home: Cell;
  chosen: Cell | null;
  journeys: readonly Journey[];
  onChoose: (cell: Cell | null) => void;
}

/** The map itself, filling its box. */
export function Stage({ home, chosen, journeys, onChoose }: StageProps): ReactNode {
  const t = useTranslations("world.map");
  const nameOf = useCellName();
  const land = useRef<HTMLCanvasElement>(null);
  const marks = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<Chart>();
  const [sight, setSight] = useState<Sight>({ isFar: false, squares: [] });
  const [pointed, setPointed] = useState<Cell | null>(null);
  const { places, dots, isLoading, error } = useSight(sight);
  const now = useNow(journeys.length > 0 ? 250 : 60_000) ?? 0;

  const choose = useEffectEvent(onChoose);
  const start = useEffectEvent(() => chosen ?? home);
  useEffect(() => {
    const [below, above] = [land.current?.getContext("2d"), marks.current?.getContext("2d")];
    if (!below || !above || !surface.current) return;
    const opened = new Chart(below, above, {
      onSight: setSight,
      onPoint: setPointed,
      onChoose: (cell) => choose(cell),
    });
    const stop = run(opened, surface.current);
    opened.lookAt(start());
    setChart(opened);
    return stop;
  }, []);
  useEffect(() => chart?.show({ places, dots, journeys, chosen, now }), [chart, places, dots, journeys, chosen, now]);
  useEffect(() => {
    if (chosen) chart?.reveal(chosen);
  }, [chart, chosen]);

  const under = pointed && places.find(({ x, y }) => x === pointed.x && y === pointed.y);
  return (
    <>
      <canvas ref={land} aria-hidden className="absolute inset-0 size-full" />
      <canvas ref={marks} aria-hidden className="absolute inset-0 size-full" />
      <div
        ref={surface}
        role="application"
        tabIndex={0}
        aria-label={t("controls")}
        aria-busy={isLoading}
        className="absolute inset-0 cursor-grab touch-none -outline-offset-4 active:cursor-grabbing"
      />
      <div className="absolute top-2 left-2 flex gap-1.5">
        <Button variant="secondary" size="sm" icon="star" onClick={() => chart?.lookAt(home)}>
          {t("home")}
        </Button>
        <Button variant="secondary" size="sm" icon="trophy" onClick={() => chart?.lookAt(CENTRE)}>
          {t("centre")}
        </Button>
      </div>
      <div className="absolute top-13 left-2 flex flex-col gap-1.5">
        {([1, -1] as const).map((direction) => (
          <Button
            key={direction}
            variant="secondary"
            size="sm"
            icon={direction > 0 ? "plus" : "minus"}
            aria-label={t(direction > 0 ? "zoomIn" : "zoomOut")}
            onClick={() => chart?.camera.stepZoom(direction)}
          />
        ))}
      </div>
      <p
        role="status"
        className={clsx(
          "pointer-events-none absolute bottom-2 left-2 max-w-[90%] truncate",
          "rounded-xs bg-night text-sm font-extrabold text-cream not-empty:px-2 not-empty:py-0.5",
        )}
      >
        {pointed && `${t("cell", { ...pointed })} ${sight.isFar ? "" : nameOf(pointed, under ?? null)}`}
      </p>
      <ErrorNotice className="absolute inset-x-2 bottom-10">{error?.message}</ErrorNotice>
    </>
  );
}

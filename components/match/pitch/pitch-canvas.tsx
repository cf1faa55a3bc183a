import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import type { Strips } from "@/lib/match/rules/strips";
import type { Teams } from "../match-state";
import type { Director } from "../playback/director";
import { PitchPainter } from "./pitch-painter";

/** What shares the window with the pitch: the top strip, the scoreboard and the controls. */
const BARS_HEIGHT = 204;

export function PitchCanvas({
  director,
  teams,
  strips,
}: {
  director: Director;
  teams: Teams;
  strips: Strips;
}): ReactNode {
  const t = useTranslations("match");
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    const frame = canvas.current?.parentElement;
    if (!context || !frame) return;
    const painter = new PitchPainter(context, teams, strips);
    const fit = (): void => painter.fit(frame.clientWidth, innerHeight - BARS_HEIGHT);
    fit();
    addEventListener("resize", fit);
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame(now) {
      painter.paint(director.glimpse, Math.max(0, now - before) / 1000);
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => {
      cancelAnimationFrame(request);
      removeEventListener("resize", fit);
    };
  }, [director, teams, strips]);

  return (
    <div className="overflow-hidden bg-grass">
      <canvas ref={canvas} role="img" aria-label={t("pitch")} className="pixelated block w-full max-w-none" />
    </div>
  );
}

import { useEffect, useRef, type ReactNode } from "react";
import type { Strips } from "@/lib/match/rules/strips";
import type { MatchState } from "../match-state";
import type { Glimpse } from "../playback/reel";
import { PitchPainter } from "./pitch-painter";

/** What shares the window with the pitch: the top strip, the scoreboard and the controls. */
const BARS_HEIGHT = 256;

/** Whatever says which moment to picture now. */
export interface Camera {
  readonly glimpse: Glimpse;
  /** Where the coach stands, in metres from his own goal line, if he is in the picture. */
  readonly coachX?: number;
}

interface PitchCanvasProps {
  camera: Camera;
  match: Pick<MatchState, "teams" | "side" | "rain">;
  strips: Strips;
  label: string;
}

export function PitchCanvas({ camera, match: { teams, side, rain }, strips, label }: PitchCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    const frame = canvas.current?.parentElement;
    if (!context || !frame) return;
    const painter = new PitchPainter(context, { teams, side, rain }, strips);
    const fit = (): void => painter.fit(frame.clientWidth, innerHeight - BARS_HEIGHT);
    fit();
    addEventListener("resize", fit);
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame(now) {
      painter.paint(camera.glimpse, camera.coachX, Math.max(0, now - before) / 1000);
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => {
      cancelAnimationFrame(request);
      removeEventListener("resize", fit);
    };
  }, [camera, teams, side, rain, strips]);

  return (
    <div className="overflow-hidden bg-grass">
      <canvas ref={canvas} role="img" aria-label={label} className="pixelated block w-full max-w-none" />
    </div>
  );
}

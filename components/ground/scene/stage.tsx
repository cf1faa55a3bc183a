"use client";

import clsx from "clsx";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { SceneFootballer, SceneGround } from "./model";
import { Scene } from "./scene";

/** After a stall, such as a hidden tab, life goes on from where it was. */
const LONGEST_FRAME = 0.25;

function run(scene: Scene, stage: HTMLElement): () => void {
  const resize = (): void => scene.camera.resize(stage.clientWidth, stage.clientHeight, devicePixelRatio);
  const observer = new ResizeObserver(resize);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let last = performance.now();
  let request = requestAnimationFrame(function frame(time) {
    scene.isCalm = reducedMotion.matches;
    scene.draw(Math.max(0, Math.min(LONGEST_FRAME, (time - last) / 1000)), Date.now());
    last = time;
    request = requestAnimationFrame(frame);
  });
  resize();
  observer.observe(stage);
  return () => {
    cancelAnimationFrame(request);
    observer.disconnect();
  };
}

interface StageProps {
  ground: SceneGround;
  footballers: readonly SceneFootballer[];
  label: string;
  className?: string;
  /** What lies over the picture, once there is one. */
  children?: (scene: Scene) => ReactNode;
}

/** A living ground that fills its box. */
export function Stage({ ground, footballers, label, className, children }: StageProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene, setScene] = useState<Scene>();
  const open = useEffectEvent((context: CanvasRenderingContext2D, stage: HTMLElement) => {
    const opened = new Scene(context, ground);
    const stop = run(opened, stage);
    opened.camera.showAll(ground.buildings);
    setScene(opened);
    return stop;
  });
  useEffect(() => {
    const [context, stage] = [canvas.current?.getContext("2d"), canvas.current?.parentElement];
    return context && stage ? open(context, stage) : undefined;
  }, []);
  useEffect(() => scene?.setGround(ground), [scene, ground]);
  useEffect(() => scene?.squad.setMembers(footballers), [scene, footballers]);
  return (
    <div className={clsx("relative isolate overflow-clip bg-grass select-none", className)}>
      <canvas ref={canvas} role="img" aria-label={label} className="pixelated absolute top-0 left-0 max-w-none" />
      {scene && children?.(scene)}
    </div>
  );
}

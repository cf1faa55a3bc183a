"use client";

import clsx from "clsx";
import { type ReactElement, useEffect, useRef } from "react";
import { SpritePainter, toCanvas } from "./canvas";
import { drawProp } from "./draw/props";
import { drawCloud, drawSky, drawVillage, VILLAGE } from "./draw/village";
import styles from "./hero-scene.module.css";
import { kickaboutAt, STILL_SECOND } from "./kickabout";
import { DOG } from "./maps/props";

const CLOUDS = [
  [70, 8, 56],
  [250, 14, 44],
  [430, 26, 50],
  [590, 6, 60],
] as const;

function scenePainter(context: CanvasRenderingContext2D): (second: number) => void {
  const painter = new SpritePainter(context);
  const [sky, village] = [toCanvas(drawSky()), toCanvas(drawVillage())];
  const clouds = CLOUDS.map(([x, y, width]) => ({ x, y, sprite: toCanvas(drawCloud(width)) }));
  const dog = DOG.map((frame) => toCanvas(drawProp(frame)));
  return (second) => {
    painter.put(sky, 0, 0);
    for (const { x, y, sprite } of clouds) painter.put(sprite, ((x + second * 1.5) % (VILLAGE.width + 60)) - 60, y);
    painter.put(village, 0, 0);
    painter.put(dog[Math.floor(second * 3) % 2], 236, 125);
    const { people, ball } = kickaboutAt(second);
    for (const { figure, stance, x, y } of people) painter.footballer(figure, stance, x, y);
    painter.ball(ball.x, ball.y, ball.lift, ball.x / 5);
  };
}

/** A Sunday at the village ground. It fills its container's width, cropping the sides rather than shrinking. */
export function HeroScene({ className }: { className?: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const paint = scenePainter(context);
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    let request = 0;
    const animate = (): void => {
      cancelAnimationFrame(request);
      paint(reducedMotion.matches ? STILL_SECOND : performance.now() / 1000);
      if (!reducedMotion.matches) request = requestAnimationFrame(animate);
    };
    animate();
    reducedMotion.addEventListener("change", animate);
    return () => {
      cancelAnimationFrame(request);
      reducedMotion.removeEventListener("change", animate);
    };
  }, []);
  return (
    <div aria-hidden className={clsx(styles.scene, className)}>
      <canvas ref={canvas} width={VILLAGE.width} height={VILLAGE.height} />
    </div>
  );
}

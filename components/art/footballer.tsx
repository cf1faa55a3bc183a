"use client";

import type { CSSProperties, ReactElement } from "react";
import { useAwake } from "@/components/ui/use-awake";
import { drawFootballer, type Facing, FIGURE, type Figure, type Pose } from "./draw/footballer";
import styles from "./footballer.module.css";
import { type ArtProps, PixelFrame, PixelPaths } from "./pixel-image";
import { sideBySide } from "./pixels";

const SECONDS_A_FRAME: Record<Pose, number> = { stand: 1, walk: 0.22, run: 0.13, kick: 0.25, celebrate: 0.3, dive: 1 };

type Stance = Figure & { pose?: Pose; facing?: Facing };

function Frames({ pose = "stand", facing = "front", ...figure }: Stance): ReactElement {
  const frames = drawFootballer(figure, pose, facing);
  const cycle = {
    "--frames": frames.length,
    "--strip": `${-frames.length * FIGURE.width}px`,
    "--duration": `${frames.length * SECONDS_A_FRAME[pose]}s`,
  } as CSSProperties;
  return (
    <g className={frames.length > 1 ? styles.cycle : undefined} style={cycle}>
      <PixelPaths pixels={sideBySide(frames)} />
    </g>
  );
}

/** 24 × 28 pixels at scale 1, drawn by the browser. Any pose but standing is animated, unless motion is reduced. */
export function Footballer({ scale, className, ...stance }: ArtProps & Stance): ReactElement {
  const isAwake = useAwake();
  return (
    <PixelFrame width={FIGURE.width} height={FIGURE.height} scale={scale} className={className}>
      {isAwake && <Frames {...stance} />}
    </PixelFrame>
  );
}

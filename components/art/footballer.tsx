import type { CSSProperties, ReactElement } from "react";
import { drawFootballer, type Facing, FIGURE, type Figure, type Pose } from "./draw/footballer";
import styles from "./footballer.module.css";
import { type ArtProps, PixelFrame, PixelPaths } from "./pixel-image";
import { sideBySide } from "./pixels";

const SECONDS_A_FRAME: Record<Pose, number> = { stand: 1, walk: 0.22, run: 0.13, kick: 0.25, celebrate: 0.3, dive: 1 };

type FootballerProps = ArtProps & Figure & { pose?: Pose; facing?: Facing };

/** 24 × 28 pixels at scale 1. Any pose but standing is animated, unless motion is reduced. */
export function Footballer({
  pose = "stand",
  facing = "front",
  scale,
  className,
  ...figure
}: FootballerProps): ReactElement {
  const frames = drawFootballer(figure, pose, facing);
  const cycle = {
    "--frames": frames.length,
    "--strip": `${-frames.length * FIGURE.width}px`,
    "--duration": `${frames.length * SECONDS_A_FRAME[pose]}s`,
  } as CSSProperties;
  return (
    <PixelFrame width={FIGURE.width} height={FIGURE.height} scale={scale} className={className}>
      <g className={frames.length > 1 ? styles.cycle : undefined} style={cycle}>
        <PixelPaths pixels={sideBySide(frames)} />
      </g>
    </PixelFrame>
  );
}

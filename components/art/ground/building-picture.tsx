"use client";

import { type ReactElement, useCallback } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { ArtProps } from "../pixel-image";
import { Pixels } from "../pixels";
import { type Building, drawBuilding, drawSite } from "./building";
import { PixelCanvas } from "./pixel-canvas";
import { putAtNoon } from "./sprite";

const [WIDTH, HEIGHT] = [136, 168];
const SENYERA_KIT: Kit = { pattern: "stripes", primary: "red", secondary: "yellow", shorts: "black" };

function firstRow({ data, width }: Pixels): number {
  return Math.floor(data.findIndex((value) => value > 0) / 4 / width);
}

/** Small looks are centred, and the stadium shows its main stand. */
function framed(building: Building, isSite: boolean): Pixels {
  const scenery = isSite ? drawSite("shop") : drawBuilding(building);
  const { pixels, anchorX, anchorY } = scenery;
  const spare = firstRow(pixels);
  const top = pixels.height - spare > HEIGHT + anchorX ? 2 - spare : (HEIGHT - pixels.height - spare) >> 1;
  return putAtNoon(new Pixels(WIDTH, HEIGHT), scenery, (WIDTH - pixels.width) / 2 + anchorX, top + anchorY);
}

type BuildingPictureProps = ArtProps & Pick<Building, "kind" | "look"> & Partial<Building> & { isSite?: boolean };

/** 136 × 168 pixels at scale 1, whatever the building. */
export function BuildingPicture(props: BuildingPictureProps): ReactElement {
  const { kind, look, kit = SENYERA_KIT, good = "corn", isSite = false, ...art } = props;
  const draw = useCallback(() => framed({ kind, look, kit, good }, isSite), [kind, look, kit, good, isSite]);
  return <PixelCanvas width={WIDTH} height={HEIGHT} draw={draw} {...art} />;
}

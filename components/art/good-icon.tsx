import type { ReactElement } from "react";
import { drawGood, type Good } from "./draw/goods";
import { type ArtProps, KeptImage } from "./pixel-image";

/** 16 × 16 pixels at scale 1. */
export function GoodIcon({ good, ...props }: ArtProps & { good: Good }): ReactElement {
  return <KeptImage recipe={["good", good]} draw={() => drawGood(good)} {...props} />;
}

import type { ReactElement } from "react";
import { drawCup } from "@/components/art/draw/cups";
import { PixelImage, type ArtProps } from "@/components/art/pixel-image";
import type { Division } from "@/lib/duels/rules/ladder/balance";

export function Cup({ division, ...props }: ArtProps & { division: Division }): ReactElement {
  return <PixelImage pixels={drawCup(division)} {...props} />;
}

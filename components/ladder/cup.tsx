import type { ReactElement } from "react";
import { drawCup } from "@/components/art/draw/cups";
import { KeptImage, type ArtProps } from "@/components/art/pixel-image";
import type { Division } from "@/lib/duels/rules/ladder/balance";

export function Cup({ division, ...props }: ArtProps & { division: Division }): ReactElement {
  return <KeptImage recipe={["cup", division]} draw={() => drawCup(division)} {...props} />;
}

import type { ReactElement } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import { drawCrest } from "./draw/crest";
import { type ArtProps, KeptImage } from "./pixel-image";

/** 24 × 28 pixels at scale 1. */
export function Crest({ clubId, kit, ...props }: ArtProps & { clubId: string; kit: Kit }): ReactElement {
  return <KeptImage recipe={["crest", clubId, kit]} draw={() => drawCrest(clubId, kit)} {...props} />;
}

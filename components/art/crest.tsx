"use client";

import type { ReactElement } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import { drawCrest } from "./draw/crest";
import { OwnImage } from "./own-image";
import type { ArtProps } from "./pixel-image";

const SHIELD = { width: 24, height: 28, path: "M1 1h22v15l-4 7-7 4-7-4-4-7z" };

/** 24 × 28 pixels at scale 1. */
export function Crest({ clubId, kit, ...props }: ArtProps & { clubId: string; kit: Kit }): ReactElement {
  return <OwnImage outline={SHIELD} recipe={["crest", clubId, kit]} draw={() => drawCrest(clubId, kit)} {...props} />;
}

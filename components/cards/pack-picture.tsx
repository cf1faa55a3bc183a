import { useLocale } from "next-intl";
import { memo, type ReactNode } from "react";
import { drawWrapper } from "@/components/art/cards/wrapper";
import { PixelImage, type ArtProps } from "@/components/art/pixel-image";
import type { PackSource } from "@/lib/cards/rules/balance";
import type { Kit } from "@/lib/clubs/rules/kit";

export const PackPicture = memo(function PackPicture({
  source,
  kit,
  ...art
}: ArtProps & { source: PackSource; kit: Kit }): ReactNode {
  return <PixelImage pixels={drawWrapper(source, kit, useLocale())} {...art} />;
});

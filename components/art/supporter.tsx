import { memo, type ReactElement } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { SupporterKind } from "@/lib/world/rules/supporters/troops";
import { drawSupporter, drawTraffic } from "./draw/supporters";
import { type ArtProps, PixelImage } from "./pixel-image";

type SpriteProps = ArtProps & { kind: SupporterKind; kit?: Kit | undefined };

/** 38 × 30 pixels at scale 1. */
export const SupporterSprite = memo(function SupporterSprite({ kind, kit, ...props }: SpriteProps): ReactElement {
  return <PixelImage pixels={drawSupporter(kind, kit)} {...props} />;
});

export function Traffic({ what }: { what: Parameters<typeof drawTraffic>[0] }): ReactElement {
  return <PixelImage pixels={drawTraffic(what)} scale={2} />;
}

import type { ReactElement } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { SupporterKind } from "@/lib/world/rules/supporters/troops";
import { drawSupporter, drawTraffic, SUPPORTER_SIZE } from "./draw/supporters";
import { OwnImage } from "./own-image";
import { type ArtProps, PixelImage } from "./pixel-image";

type SpriteProps = ArtProps & { kind: SupporterKind; kit?: Kit | undefined };

const PERSON = { ...SUPPORTER_SIZE, path: "M15 7h8v8h2v7h-2v6h-8v-6h-2v-7h2z" };

/** 38 × 30 pixels at scale 1. */
export function SupporterSprite({ kind, kit, ...props }: SpriteProps): ReactElement {
  return (
    <OwnImage outline={PERSON} recipe={["supporter", kind, kit]} draw={() => drawSupporter(kind, kit)} {...props} />
  );
}

export function Traffic({ what }: { what: Parameters<typeof drawTraffic>[0] }): ReactElement {
  return <PixelImage pixels={drawTraffic(what)} scale={2} />;
}

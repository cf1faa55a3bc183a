import type { ComponentProps, ReactElement } from "react";
import { useAwake } from "@/components/ui/use-awake";
import { KeptImage, PixelFrame } from "./pixel-image";

interface OwnImageProps extends ComponentProps<typeof KeptImage> {
  /** The picture's size, and a path that stands in for it. */
  outline: { width: number; height: number; path: string };
}

/**
 * A picture of one club or one person. The server sends its outline and the browser draws it: no cache could hold a
 * whole world's, and drawing a page of them would cost the server more than the rest of the page does.
 */
export function OwnImage({ outline: { path, ...size }, recipe, draw, ...props }: OwnImageProps): ReactElement {
  return useAwake() ? (
    <KeptImage recipe={recipe} draw={draw} {...props} />
  ) : (
    <PixelFrame {...size} {...props}>
      <path d={path} fill="currentColor" opacity={0.15} />
    </PixelFrame>
  );
}

import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { BuildingPicture } from "@/components/art/ground/building-picture";

/** A building on its patch of grass, as a sticker. */
export function Plot({ className, ...building }: ComponentProps<typeof BuildingPicture>): ReactNode {
  return (
    <div className={clsx("sticker turf grid shrink-0 place-items-center self-start overflow-hidden", className)}>
      <BuildingPicture {...building} className="max-w-full" />
    </div>
  );
}

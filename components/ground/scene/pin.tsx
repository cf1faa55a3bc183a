import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { Point } from "@/components/art/ground/sprite";
import type { Scene } from "./scene";

interface PinProps extends ComponentProps<"div"> {
  scene: Scene;
  at: () => Point | undefined;
}

/** Stands its children on a point of the world, and hides them while that is off the screen. */
export function Pin({ scene, at, className, children, ...rest }: PinProps): ReactNode {
  const follow = (element: HTMLDivElement): (() => void) => {
    scene.pins.set(element, at);
    return () => void scene.pins.delete(element);
  };
  return (
    <div ref={follow} {...rest} className={clsx("pointer-events-none invisible absolute top-0 left-0", className)}>
      <div className="absolute bottom-0 flex w-max -translate-x-1/2 flex-col items-center">{children}</div>
    </div>
  );
}

import clsx from "clsx";
import type { ReactNode } from "react";
import { useNow } from "@/components/ui/use-now";

interface RoadProps {
  departedAt: number;
  arrivesAt: number;
  /** Home is at the left, so whatever is coming there moves leftwards. */
  isHomeward: boolean;
  children: ReactNode;
}

/** How far a march has got. The countdown beside it says the same in words. */
export function Road({ departedAt, arrivesAt, isHomeward, children }: RoadProps): ReactNode {
  const now = useNow() ?? departedAt;
  const done = Math.min(1, Math.max(0, (now - departedAt) / Math.max(1, arrivesAt - departedAt)));
  const along = (isHomeward ? 1 - done : done) * 100;
  return (
    <div aria-hidden className="relative h-15">
      <div
        className={clsx(
          "absolute inset-x-0 bottom-0 h-4 rounded-xs border-y-2 border-[#66993f] bg-[#7d7482]",
          "bg-[repeating-linear-gradient(90deg,#fdf6e3_0_12px,transparent_12px_28px)] bg-size-[100%_2px] bg-center bg-no-repeat",
        )}
      />
      <div className="absolute bottom-0.5 w-max" style={{ left: `${along}%`, translate: `-${along}%` }}>
        <div className={clsx("flex items-end", isHomeward && "-scale-x-100")}>{children}</div>
      </div>
    </div>
  );
}

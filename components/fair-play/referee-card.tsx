import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import type { IconName } from "@/components/ui/icon-maps";
import type { Outcome } from "@/lib/moderation/rules/outcomes";

const [RED, YELLOW, GREEN] = ["bg-tile text-cream", "bg-sun text-night", "bg-grass text-cream"];

const LOOKS: Record<Outcome, readonly [IconName, string]> = {
  dismiss: ["check", GREEN],
  household: ["handshake", GREEN],
  warn: ["whistle", YELLOW],
  mute: ["chat", YELLOW],
  tradeBar: ["trade", YELLOW],
  suspend: ["clock", RED],
  ban: ["barred", RED],
  takeBack: ["snatch", YELLOW],
  rename: ["shirt", YELLOW],
  takeDown: ["close", YELLOW],
};

const SIZES = { 1: "h-7 w-5", 2: "h-12 w-9", 4: "h-28 w-20" } as const;

/** An outcome as the card that a referee would show. One that is over leaves only its outline. */
export function RefereeCard({
  outcome,
  scale = 2,
  isOver,
}: {
  outcome: Outcome;
  scale?: keyof typeof SIZES;
  isOver?: boolean;
}): ReactNode {
  const [icon, colours] = LOOKS[outcome];
  const look = isOver
    ? "border-dashed border-muted text-muted"
    : `border-night shadow-[-2px_2px_0_var(--color-shade)] ${colours}`;
  return (
    <span className={clsx("grid shrink-0 -rotate-6 place-items-center rounded-sm border-2", SIZES[scale], look)}>
      <Icon name={icon} scale={scale} />
    </span>
  );
}

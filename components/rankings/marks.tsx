import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Pennant } from "@/components/alliance/pennant";
import { Crest } from "@/components/art/crest";
import { Badge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import type { Line } from "./views";

const PENNANT_WIDTHS = { 1: "*:h-9 *:w-7", 2: "", 3: "" } as const;

/** A club's crest, or an alliance's pennant. */
export function Emblem({ line: { id, kit, alliance }, scale }: { line: Line; scale: 1 | 2 | 3 }): ReactNode {
  if (alliance?.id !== id) return <Crest clubId={id} kit={kit} scale={scale} />;
  return (
    <span className={clsx("flex shrink-0", PENNANT_WIDTHS[scale])}>
      <Pennant tag={alliance.tag} kit={kit} scale={scale === 3 ? 3 : 2} />
    </span>
  );
}

export function pageOf({ id, alliance }: Line): string {
  return alliance?.id === id ? `/alliance/${id}` : `/ground/${id}`;
}

/** Places gained or lost since yesterday. */
export function Movement({ line: { rank, movement } }: { line: Line }): ReactNode {
  const t = useTranslations("rankings.movement");
  if (rank === null) return <Badge tone="ochre">{t("new")}</Badge>;
  const way = movement > 0 ? "up" : movement < 0 ? "down" : "same";
  const [words, ink] = [
    t(way, { count: Math.abs(movement) }),
    { up: "text-pine", down: "text-danger", same: "text-muted" },
  ];
  return (
    <span
      role="img"
      aria-label={words}
      title={words}
      className={clsx("inline-flex items-center gap-0.5 text-xs font-extrabold", ink[way])}
    >
      <Icon
        name={way === "same" ? "minus" : "down"}
        className={clsx(way === "up" && "rotate-180", way === "same" && "opacity-40")}
      />
      {movement !== 0 && Math.abs(movement)}
    </span>
  );
}

import type { IconName } from "@/components/ui/icon-maps";
import type { Goal } from "@/lib/goals/rules/goals";

interface Place {
  readonly icon: IconName;
  /** Where it is done. Without one, it is wherever the career's next step is. */
  readonly href?: string;
  /** The start of the address at which it is played out, where a reminder would only be in the way. */
  readonly playedAt?: string;
  /** The refresh that is sent when it may have been met. */
  readonly heardAs: string;
}

export const PLACES: Readonly<Record<Goal, Place>> = {
  training: { icon: "cone", heardAs: "training" },
  friendly: { icon: "ball", heardAs: "career" },
  takings: { icon: "goal", href: "/ground", heardAs: "ground" },
  building: { icon: "hammer", href: "/ground", heardAs: "ground" },
  pack: { icon: "pack", href: "/ground/packs", heardAs: "cards" },
  clubhouse: { icon: "star", href: "/ground?open=clubhouse", heardAs: "ground" },
  trade: { icon: "trade", href: "/trade/market", playedAt: "/trade/tables/", heardAs: "ground" },
  duel: { icon: "clash", href: "/world/duels", playedAt: "/duel/", heardAs: "duel" },
  alliance: { icon: "flag", href: "/alliance", playedAt: "/alliance/", heardAs: "alliance" },
};

import type { IconName } from "@/components/ui/icon-maps";
import type { View } from "@/lib/game/types";

type Notice = Pick<View<"inbox.list">["notices"][number], "kind" | "href">;

/** What goes wrong, or will unless somebody acts. */
const ALARMS: readonly Notice["kind"][] = [
  "awayDayComing",
  "memberAttacked",
  "warDeclared",
  "warBegan",
  "planFailed",
  "foodRunningOut",
  "supportersDrifting",
  "loyaltyShaken",
  "satelliteLost",
  "landmarkLost",
  "arenaLost",
  "tradeSnatched",
  "youWereAccused",
];

const KIND_ICONS: Partial<Record<Notice["kind"], IconName>> = {
  workFinished: "hammer",
  lorryArrived: "trade",
  computerHelps: "shield",
  guestsArrived: "shield",
  seasonPacks: "pack",
};

/** By the start of the address that a notice leads to. The first that fits counts. */
const PLACE_ICONS: readonly (readonly [string, IconName])[] = [
  ["/alliance", "flag"],
  ["/trade", "trade"],
  ["/match", "ball"],
  ["/duel", "ball"],
  ["/ground", "goal"],
  ["/standing", "whistle"],
  ["/world/ladder", "trophy"],
  ["/world/arena", "trophy"],
  ["/world/movements", "megaphone"],
  ["/world/supporters", "megaphone"],
  ["/world", "globe"],
];

/** Lets a full inbox be skimmed by its pictures. */
export function lookOf({ kind, href }: Notice): { icon: IconName; isAlarm: boolean } {
  if (ALARMS.includes(kind)) return { icon: "warning", isAlarm: true };
  const place = PLACE_ICONS.find(([start]) => href.startsWith(start));
  return { icon: KIND_ICONS[kind] ?? place?.[1] ?? "shirt", isAlarm: false };
}

import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ARENA_ID } from "@/lib/world/rules/map/cells";
import { AttackNotice } from "./attack-notice";

/** Marching on the arena while an alliance holds it ends the same protection as any other attack. */
export function ArenaNotice(): ReactNode {
  const defenderId = useGameQuery("march.route", { toSiteId: ARENA_ID, mission: "attack" }).data?.defenderId;
  return defenderId ? <AttackNotice clubId={defenderId} place="arena" /> : null;
}

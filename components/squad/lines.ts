import type { View } from "@/lib/game/types";
import { POSITIONS, type Position } from "@/lib/squad/rules/positions";

export type SquadPlayer = View<"squad.players">["players"][number];

/** The pages of the album, each with the tint of its stickers. */
const LINES = [
  { name: "keepers", tint: "bg-ochre-soft", positions: ["GK"] },
  { name: "defenders", tint: "bg-sea-soft", positions: ["RB", "CB", "LB", "RWB", "LWB"] },
  { name: "midfielders", tint: "bg-pine-soft", positions: ["DM", "RM", "CM", "LM", "AM"] },
  { name: "forwards", tint: "bg-clay-soft", positions: ["RW", "LW", "ST"] },
] as const;

function isIn({ positions }: { positions: readonly Position[] }, position: Position): boolean {
  return positions.includes(position);
}

export function tintOf(position: Position): string | undefined {
  return LINES.find((line) => isIn(line, position))?.tint;
}

export function byLine<P extends { position: Position }>(
  squad: readonly P[],
): { name: (typeof LINES)[number]["name"]; players: P[] }[] {
  const sorted = [...squad].sort((one, other) => POSITIONS.indexOf(one.position) - POSITIONS.indexOf(other.position));
  return LINES.map((line) => ({ name: line.name, players: sorted.filter(({ position }) => isIn(line, position)) }));
}

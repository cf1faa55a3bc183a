import type { Cell } from "@/lib/world/rules/map/cells";
import { cellIn } from "@/lib/world/rules/map/places";

export interface MapState {
  readonly chosen: Cell | null;
  readonly view: "map" | "list";
}

/** What an address asks for. A cell that isn't on the map is dropped. */
export function stateIn({ x, y, view }: Record<string, unknown>): MapState {
  return { chosen: cellIn(`${x} ${y}`), view: view === "list" ? "list" : "map" };
}

export function addressFor({ chosen, view }: MapState): string {
  const parts = [...(chosen ? [`x=${chosen.x}`, `y=${chosen.y}`] : []), ...(view === "list" ? ["view=list"] : [])];
  return parts.length > 0 ? `/world?${parts.join("&")}` : "/world";
}

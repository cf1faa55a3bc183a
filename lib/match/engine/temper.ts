import { FRUSTRATION } from "./balance";
import type { Player } from "./model";

/** Something has gone against him. How much it stings depends on his temper. */
export function frustrate(player: Player, by: number): void {
  player.frustration = Math.min(1, player.frustration + by * (1 + (player.sheet.temper ?? 0) * FRUSTRATION.perTemper));
}

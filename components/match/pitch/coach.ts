import type { Stance } from "@/components/art/canvas";
import type { Kit } from "@/lib/clubs/rules/kit";
import { PITCH, type Half, type Side } from "@/lib/match/rules/pitch";
import { clamp } from "@/lib/platform/rules/numbers";

/** The club tracksuit, a size too small. */
export const COACH_KIT: Kit = { pattern: "sleeves", primary: "black", secondary: "white", shorts: "black" };
const BEHIND_THE_LINE = -0.6;
/** Metres a real second. The server says where he has got to; this only gets him there on foot. */
const PACE = 7;

/** The coach's figure on the far touchline. */
export class Coach {
  private x: number | undefined;
  private half: Half | undefined;

  follow(fromOwnGoal: number, side: Side, half: Half, seconds: number): { x: number; y: number; stance: Stance } {
    const defendsLeft = (side === "home") === (half % 2 === 1);
    const goal = defendsLeft ? fromOwnGoal : PITCH.length - fromOwnGoal;
    const from = half === this.half ? (this.x ?? goal) : goal;
    const x = from + clamp(goal - from, -PACE * seconds, PACE * seconds);
    [this.x, this.half] = [x, half];
    const stance: Stance =
      x === from
        ? { pose: "stand", facing: "front", frame: 0 }
        : { pose: "walk", facing: x < from ? "left" : "right", frame: x < from ? PITCH.length - x : x };
    return { x, y: BEHIND_THE_LINE, stance };
  }
}

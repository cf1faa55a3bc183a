import type { Order } from "@/lib/match/rules/orders";
import type { Half } from "@/lib/match/rules/pitch";
import type { Touchline } from "@/lib/match/rules/touchline";
import type { MatchView } from "@/lib/match/rules/viewing";
import { Animated } from "./animated";
import type { Glimpse, Position, Reel } from "./reel";

export interface Settings {
  /**
   * While `stopping`, what has been sent is played out; then the tactics open. `prompting` is a wait that runs out.
   * `finishing` wants the result.
   */
  readonly mode: "waiting" | "prompting" | "playing" | "stopping" | "tactics" | "finishing";
  readonly view: Exclude<MatchView, "result">;
  readonly speed: number;
  readonly error?: string;
}

export interface Screen extends Settings, Position {
  readonly half: Half;
  readonly second: number;
  readonly isSkipping: boolean;
  /** Part of a passage is still to be shown. */
  readonly isMidPassage: boolean;
  readonly isAsking: boolean;
  /** Whole seconds left to answer a prompt, while they are being counted. */
  readonly countdown: number | null;
  /** The touchline at the last tick sent, which is when a call takes effect. */
  readonly touchline: Touchline;
  readonly latestTick: number;
  /** For a screen whose tactics can open in the middle of a passage, when `standing` is still that of the last. */
  readonly latestOrder?: Order;
}

/** Shows a reel. How it moves on is up to a subclass. */
export abstract class Projector extends Animated<Screen> {
  constructor(protected reel: Reel) {
    super();
  }

  get glimpse(): Glimpse {
    return this.reel.glimpse;
  }

  get coachX(): number {
    return this.screen().touchline.x;
  }
}

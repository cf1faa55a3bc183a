import type { Half } from "@/lib/match/rules/pitch";
import type { Touchline } from "@/lib/match/rules/touchline";
import type { MatchView } from "@/lib/match/rules/viewing";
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
}

/** Shows a reel, and tells React when the screen has changed. How the reel moves on is up to a subclass. */
export abstract class Projector {
  private current: Screen | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(protected reel: Reel) {}

  readonly screen = (): Screen => (this.current ??= this.describe());

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get glimpse(): Glimpse {
    return this.reel.glimpse;
  }

  get coachX(): number {
    return this.screen().touchline.x;
  }

  /** Called on every animation frame, with the real seconds since the last. */
  abstract update(seconds: number): void;

  protected abstract describe(): Screen;

  protected publish(): void {
    const next = this.describe();
    if ((Object.keys(next) as (keyof Screen)[]).every((key) => next[key] === this.current?.[key])) return;
    this.current = next;
    for (const listener of this.listeners) listener();
  }
}

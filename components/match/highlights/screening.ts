import { readFrame, type Frame, type Picture } from "@/lib/match/rules/frames";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import { KEY_MOMENT_SPEED } from "@/lib/match/rules/viewing";
import { Animated } from "../playback/animated";
import { glimpseAt, type Glimpse } from "../playback/reel";

interface Showing extends Pick<Picture, "tick" | "half" | "second"> {
  /** Which moment is on screen, from 0. */
  readonly moment: number;
  readonly mode: "playing" | "paused" | "over";
}

/** Runs a finished match's key moments one after another. */
export class Screening extends Animated<Showing> {
  private readonly moments: Picture[][];
  private moment = 0;
  private tick = 0;
  private mode: Showing["mode"] = "playing";

  constructor(moments: readonly Frame[][]) {
    super();
    this.moments = moments.map((frames) => frames.map(readFrame));
    this.tick = this.pictures[0]?.tick ?? 0;
  }

  get glimpse(): Glimpse {
    return glimpseAt(this.pictures, this.tick, readFrame([]));
  }

  playFrom(moment: number): void {
    this.moment = moment;
    this.tick = this.pictures[0]?.tick ?? 0;
    this.mode = "playing";
    this.update(0);
  }

  /** Pauses, plays on, or starts again once it is over. */
  toggle(): void {
    if (this.mode === "over") return this.playFrom(0);
    this.mode = this.mode === "playing" ? "paused" : "playing";
    this.update(0);
  }

  update(seconds: number): void {
    if (this.mode === "playing") this.tick += seconds * KEY_MOMENT_SPEED * TICKS_PER_SECOND;
    if (this.tick > (this.pictures.at(-1)?.tick ?? 0)) {
      if (this.moment + 1 < this.moments.length) return this.playFrom(this.moment + 1);
      this.mode = "over";
    }
    this.publish();
  }

  private get pictures(): Picture[] {
    return this.moments[this.moment] ?? [];
  }

  protected describe(): Showing {
    const { tick, half, second } = this.glimpse.from;
    return { tick, half, second, moment: this.moment, mode: this.mode };
  }
}

import type { MatchEvent } from "@/lib/match/rules/events";
import { readFrame, type Picture } from "@/lib/match/rules/frames";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import { SKIP_SECONDS } from "@/lib/match/rules/viewing";
import type { Passage } from "../match-state";

export type Position = Omit<Passage, "frames">;
type Queued = Position & { pictures: Picture[]; from: Picture };

/** Two neighbouring pictures, and how far from one to the other the eye is. */
export interface Glimpse {
  readonly from: Picture;
  readonly to: Picture;
  readonly share: number;
}

export function glimpseAt(pictures: readonly Picture[], now: number, otherwise: Picture): Glimpse {
  const from = pictures.findLast(({ tick }) => tick <= now) ?? otherwise;
  const to = pictures.find(({ tick }) => tick > now) ?? from;
  return { from, to, share: to === from ? 0 : (now - from.tick) / (to.tick - from.tick) };
}

/** What the server has sent, let out at the pace of the picture: no event shows before its tick. */
export class Reel {
  /** The last passage shown to its end, with every event shown so far. */
  shown: Position;
  private queue: Queued[] = [];
  private still: Picture;
  private tick: number;

  constructor({ step, events, standing }: Position) {
    this.shown = { step, events, standing };
    this.still = readFrame(standing.frame);
    this.tick = this.still.tick;
  }

  /** The newest passage received, which the next request must follow. */
  get latest(): Position {
    return this.queue.at(-1) ?? this.shown;
  }

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  get secondsLeft(): number {
    return ((this.queue.at(-1)?.pictures.at(-1)?.tick ?? this.tick) - this.tick) / TICKS_PER_SECOND;
  }

  get isSkipping(): boolean {
    return this.tick < (this.queue[0]?.pictures[0]?.tick ?? 0);
  }

  get glimpse(): Glimpse {
    return glimpseAt(this.isSkipping ? [] : (this.queue[0]?.pictures ?? []), this.tick, this.still);
  }

  get clock(): Pick<Picture, "half" | "second"> {
    const { half, second, tick } = this.glimpse.from;
    return { half, second: second + (this.isSkipping ? Math.floor((this.tick - tick) / TICKS_PER_SECOND) : 0) };
  }

  /** A passage without frames changes nothing in the picture, and counts from the end of the one before it. */
  add({ frames, ...passage }: Passage): void {
    const last = this.queue.at(-1);
    if (frames.length === 0 && last) {
      Object.assign(last, { ...passage, events: [...last.events, ...passage.events] });
      return;
    }
    const pictures = [...frames, passage.standing.frame].map(readFrame);
    this.queue.push({ ...passage, pictures, from: readFrame(this.latest.standing.frame) });
    if (frames.length === 0) this.flush();
  }

  /** Runs on by some real seconds, but never past a stop. */
  run(seconds: number, speed: number): void {
    const passage = this.queue[0];
    if (!passage) return;
    const [first = 0, last = 0] = [passage.pictures[0]?.tick, passage.pictures.at(-1)?.tick];
    if (this.isSkipping)
      this.tick = Math.min(first, this.tick + ((first - passage.from.tick) * seconds) / SKIP_SECONDS);
    else this.tick += seconds * speed * TICKS_PER_SECOND;
    this.reveal(passage, (event) => event.tick <= this.tick);
    if (this.tick >= last) this.finish(passage);
  }

  /** Shows everything received, at once. */
  flush(): void {
    for (const passage of [...this.queue]) this.finish(passage);
  }

  private reveal(passage: Queued, isDue: (event: MatchEvent) => boolean): void {
    const due = passage.events.filter(isDue);
    if (due.length === 0) return;
    passage.events = passage.events.filter((event) => !isDue(event));
    this.shown = { ...this.shown, events: [...this.shown.events, ...due] };
  }

  private finish(passage: Queued): void {
    this.reveal(passage, () => true);
    this.shown = { step: passage.step, events: this.shown.events, standing: passage.standing };
    this.still = readFrame(passage.standing.frame);
    this.tick = this.still.tick;
    this.queue.shift();
  }
}

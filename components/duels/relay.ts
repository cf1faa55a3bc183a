import type { Bench } from "@/components/match/playback/director";
import { Projector, type Screen } from "@/components/match/playback/projector";
import { Reel } from "@/components/match/playback/reel";
import { LIVE } from "@/lib/duels/rules/play/balance";
import type { Call } from "@/lib/match/rules/call";
import type { Order } from "@/lib/match/rules/orders";
import type { Feed } from "./views";

/** The reel is run in short steps, because it stops at the end of the play that is left out. */
const STEP_SECONDS = 0.05;

interface Touchline {
  order(order: Order): Promise<unknown>;
  call(call: Call): Promise<unknown>;
}

/** Shows a live duel at the server's pace. Unlike a career's director it asks for nothing, and can't pause. */
export class Relay extends Projector implements Bench {
  private secondsToResume = 0;
  private isInTactics = false;
  private requests = 0;
  private error: string | undefined;

  constructor(
    private feed: Feed,
    private readonly touchline: Touchline,
  ) {
    super(new Reel(feed));
    this.cutTo(feed);
    this.secondsToResume = feed.resumesIn / 1000;
  }

  /** Takes the duel as the server now has it: a new passage, or an order that counts from the end of this one. */
  receive(feed: Feed): void {
    const before = this.feed;
    if (feed === before || feed.step < before.step) return;
    this.feed = feed;
    this.secondsToResume = feed.resumesIn / 1000;
    if (feed.number !== before.number) this.cutTo(feed);
    else if (feed.step > before.step)
      this.reel.add({ ...feed, events: feed.events.slice(before.events.length), frames: [] });
    this.update(0);
  }

  /** Only the tactics can be asked for: the rest is up to the server. */
  set({ mode }: Parameters<Bench["set"]>[0]): void {
    this.isInTactics = mode === "stopping";
    this.error = undefined;
    this.update(0);
  }

  async order(order: Order): Promise<boolean> {
    const isAccepted = await this.ask(this.touchline.order(order));
    if (isAccepted) this.set({ mode: "waiting" });
    return isAccepted;
  }

  call(call: Call): void {
    void this.ask(this.touchline.call(call));
  }

  /** Takes however many seconds have passed, so as to keep up with everyone else. */
  update(seconds: number): void {
    this.run(seconds);
    this.secondsToResume -= seconds;
    this.publish();
  }

  /** Goes to the place in a passage where everyone else is. */
  private cutTo({ step, events, eventsBefore, standing, from, frames, elapsed }: Feed): void {
    this.reel.flush();
    const earlier = { ...this.reel.shown.standing, frame: from, stop: null };
    this.reel = new Reel({ step, events: events.slice(0, eventsBefore), standing: earlier });
    this.reel.add({ step, events: events.slice(eventsBefore), frames, standing });
    this.run(elapsed / 1000);
  }

  private run(seconds: number): void {
    for (let left = seconds; left > 0 && !this.reel.isEmpty; left -= STEP_SECONDS) {
      this.reel.run(Math.min(left, STEP_SECONDS), LIVE.speed);
    }
  }

  private async ask(request: Promise<unknown>): Promise<boolean> {
    this.requests++;
    this.error = undefined;
    this.update(0);
    const failure = await request.then(
      () => undefined,
      (error: Error) => error,
    );
    this.requests--;
    this.error = failure?.message;
    this.update(0);
    return !failure;
  }

  private get mode(): Screen["mode"] {
    if (this.isInTactics) return "tactics";
    const { stop, situation } = this.reel.shown.standing;
    if (!this.reel.isEmpty || stop === "fullTime") return "playing";
    if (stop === "prompt") return situation.touchline.prompt ? "prompting" : "playing";
    return stop || this.feed.number === 0 ? "waiting" : "playing";
  }

  protected describe(): Screen {
    const { reel, mode, error } = this;
    const { standing } = reel.latest;
    const isStopped =
      reel.isEmpty && standing.stop !== "fullTime" && (standing.stop !== null || this.feed.number === 0);
    return {
      ...reel.shown,
      latestOrder: standing.waitingOrder ?? standing.situation.lineup,
      ...reel.clock,
      mode,
      error,
      view: "keyMoments",
      speed: LIVE.speed,
      isSkipping: reel.isSkipping,
      isMidPassage: !reel.isEmpty,
      isAsking: this.requests > 0,
      countdown: isStopped ? Math.max(0, Math.ceil(this.secondsToResume)) : null,
      touchline: standing.situation.touchline,
      latestTick: standing.frame[0] ?? 0,
    };
  }
}

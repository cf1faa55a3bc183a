import type { Call } from "@/lib/match/rules/call";
import type { Order } from "@/lib/match/rules/orders";
import { callProblem } from "@/lib/match/rules/touchline";
import { KEY_MOMENT_SPEED, STRETCH_SECONDS, type MatchView } from "@/lib/match/rules/viewing";
import type { Passage } from "../match-state";
import { Projector, type Screen, type Settings } from "./projector";
import { Reel, type Position } from "./reel";

/** How few real seconds of the whole match may be left before asking for more. */
const RESERVE = 1.2;
const SECONDS_TO_ANSWER = 7;

export interface MatchServer {
  advance(request: { step: number; view: MatchView; seconds: number }): Promise<Passage>;
  order(request: { step: number; order: Order }): Promise<Passage>;
  call(request: { step: number; call: Call }): Promise<Passage>;
  /** Where the match stands now, if the server can be reached. */
  look(): Promise<Position | undefined>;
}

/** What the pitch, the touchline and the tactics need of whoever runs the picture. */
export type Bench = Pick<Director, "screen" | "subscribe" | "glimpse" | "coachX" | "set" | "order" | "call">;

/** Decides when to ask the server for more, and when to wait for the coach. React only reads `screen`. */
export class Director extends Projector {
  private settings: Settings = { mode: "waiting", view: "keyMoments", speed: 2 };
  private isAsking = false;
  private secondsToAnswer = 0;
  private calls: Call[] = [];

  constructor(
    start: Position,
    private readonly server: MatchServer,
    private readonly isUntimed: () => boolean,
    private readonly keyMomentSpeed = KEY_MOMENT_SPEED,
  ) {
    super(new Reel(start));
  }

  set(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, error: undefined, ...settings };
    this.update(0);
  }

  /** Takes up a position that another tab, or a request whose answer was lost, has reached. */
  catchUp(position: Position): void {
    if (this.isAsking || position.step <= this.reel.latest.step) return;
    this.reel = new Reel(position);
    this.calls = [];
    this.set({ mode: "waiting", error: this.settings.error });
  }

  /** Resolves to whether the order was accepted. */
  async order(order: Order): Promise<boolean> {
    const isAccepted = await this.ask(() => this.server.order({ step: this.reel.latest.step, order }));
    this.set(isAccepted ? { mode: "waiting" } : { error: this.settings.error });
    return isAccepted;
  }

  /** Calls are sent in turn, ahead of any request for more play. */
  call(call: Call): void {
    this.calls.push(call);
    this.update(0);
  }

  update(seconds: number): void {
    const { mode } = this.settings;
    this.sendCall();
    if (mode === "finishing") this.finish();
    if (this.isCounting) this.countDown(seconds);
    if (mode === "playing" || mode === "stopping") this.play(seconds);
    this.publish();
  }

  private get isCounting(): boolean {
    return this.settings.mode === "prompting" && !this.isUntimed();
  }

  /** When the time is up play goes on, and the player decides for himself. */
  private countDown(seconds: number): void {
    this.secondsToAnswer -= seconds;
    if (this.secondsToAnswer <= 0) this.settings = { ...this.settings, mode: "playing" };
  }

  private play(seconds: number): void {
    const { reel, settings } = this;
    const speed = settings.view === "whole" ? settings.speed : this.keyMomentSpeed;
    const wasShowing = !reel.isEmpty;
    reel.run(seconds, speed);
    const { stop } = reel.shown.standing;
    if (wasShowing && reel.isEmpty && stop) {
      this.settings = { ...settings, mode: stop === "prompt" ? "prompting" : "waiting" };
      this.secondsToAnswer = SECONDS_TO_ANSWER;
    } else if (this.isAsking) return;
    else if (settings.mode === "stopping") this.settings = { ...settings, mode: reel.isEmpty ? "tactics" : "stopping" };
    else if (
      reel.isEmpty ||
      (settings.view === "whole" && !reel.latest.standing.stop && reel.secondsLeft < RESERVE * speed)
    )
      this.advance(settings.view);
  }

  /** One that play has overtaken, as the second of a double press is, is dropped. */
  private sendCall(): void {
    while (!this.isAsking) {
      const call = this.calls.shift();
      if (!call) return;
      const { step, standing } = this.reel.latest;
      const { touchline, lineup } = standing.situation;
      const isOver = standing.stop === "fullTime" || standing.summary.shootOut !== null;
      if (!isOver && !callProblem(touchline, lineup.eleven, call))
        void this.ask(() => this.server.call({ step, call }));
    }
  }

  private finish(): void {
    this.reel.flush();
    if (!this.isAsking && this.reel.shown.standing.stop !== "fullTime") this.advance("result");
  }

  private advance(view: MatchView): void {
    void this.ask(() =>
      this.server.advance({ step: this.reel.latest.step, view, seconds: STRETCH_SECONDS * this.settings.speed }),
    );
  }

  private async ask(request: () => Promise<Passage>): Promise<boolean> {
    this.isAsking = true;
    try {
      this.reel.add(await request());
      this.isAsking = false;
      return true;
    } catch (error) {
      const position = await this.server.look();
      this.isAsking = false;
      this.set({ mode: this.settings.mode === "tactics" ? "tactics" : "waiting", error: (error as Error).message });
      if (position) this.catchUp(position);
      return false;
    }
  }

  protected describe(): Screen {
    const { reel, settings, isAsking } = this;
    return {
      ...settings,
      ...reel.shown,
      ...reel.clock,
      isSkipping: reel.isSkipping,
      isMidPassage: !reel.isEmpty,
      isAsking,
      countdown: this.isCounting ? Math.ceil(this.secondsToAnswer) : null,
      touchline: reel.latest.standing.situation.touchline,
      latestTick: reel.latest.standing.frame[0] ?? 0,
    };
  }
}

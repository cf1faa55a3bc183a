import { setTimeout as pause } from "node:timers/promises";
import type { Random } from "@/lib/platform/rules/random";
import { SECOND } from "@/lib/platform/rules/time";
import { latencies } from "../latency";
import { Refusal } from "./browser";
import type { Errand } from "./mix";

const HELD = { p95Ms: 100, mostRefused: 0.01 };
/** With this many unanswered the rate is plainly not held, and more would only have to be waited for. */
const MOST_IN_FLIGHT = 300;
const TIMED_ALONE = 11;
const WARMING_AT_ONCE = 3;
const RISE = 1.25;

export interface Step extends ReturnType<typeof latencies> {
  readonly rate: number;
  readonly done: number;
  readonly refused: number;
  readonly errors: number;
  readonly held: boolean;
}

const lotsOf = (errands: readonly Errand[]): Errand[] =>
  errands.flatMap((errand) => Array<Errand>(errand.share).fill(errand));

/** Sends requests and keeps count of what went wrong. */
export class Driver {
  /** How often each request met each error or refusal. */
  readonly troubles: Record<string, number> = {};

  constructor(private readonly random: Random) {}

  /** Requests come at random moments whether or not earlier ones were answered, and are timed from those moments. */
  async step(errands: readonly Errand[], rate: number, seconds: number): Promise<Step> {
    const lots = lotsOf(errands);
    const moments = Array.from({ length: rate * seconds }, () => this.random.next() * seconds * SECOND);
    const [counts, times, inFlight] = [{ done: 0, refused: 0, errors: 0 }, Array<number>(), new Set<Promise<void>>()];
    let deck: Errand[] = [];
    const start = performance.now();
    for (const moment of moments.sort((one, other) => one - other)) {
      const wait = start + moment - performance.now();
      if (wait > 0) await pause(wait);
      if (inFlight.size >= MOST_IN_FLIGHT) break;
      if (deck.length === 0) deck = this.random.shuffle(lots);
      const sent: Promise<void> = this.attempt(deck.pop() ?? this.random.pick(lots)).then((outcome) => {
        counts[outcome]++;
        if (outcome === "done") times.push(performance.now() - start - moment);
        inFlight.delete(sent);
      });
      inFlight.add(sent);
    }
    await Promise.all(inFlight);
    const timed = latencies(times);
    const didTheWork = counts.errors === 0 && counts.done >= moments.length * (1 - HELD.mostRefused);
    return { rate, ...counts, ...timed, held: didTheWork && timed.p95Ms < HELD.p95Ms };
  }

  /** Sends so many as fast as they are answered, so that the game's code is compiled as it is after a minute's play. */
  async warmUp(errands: readonly Errand[], count: number): Promise<void> {
    const lots = lotsOf(errands);
    const deck = Array.from({ length: Math.ceil(count / lots.length) }, () => this.random.shuffle(lots)).flat();
    const send = async (): Promise<void> => {
      for (let errand = deck.pop(); errand; errand = deck.pop()) await this.attempt(errand);
    };
    await Promise.all(Array.from({ length: WARMING_AT_ONCE }, send));
  }

  /** The median time of each kind of request with nothing else going on. */
  async alone(errands: readonly Errand[]): Promise<Record<string, number>> {
    const times = new Map(errands.map(({ name }) => [name, Array<number>()]));
    for (let turn = 0; turn < TIMED_ALONE; turn++) {
      for (const errand of errands) {
        const start = performance.now();
        if ((await this.attempt(errand)) === "done") times.get(errand.name)?.push(performance.now() - start);
      }
    }
    return Object.fromEntries([...times].map(([name, own]) => [name, latencies(own).p50Ms]));
  }

  private async attempt(errand: Errand): Promise<"done" | "refused" | "errors"> {
    try {
      await errand.run();
      return "done";
    } catch (error) {
      const trouble = `${errand.name}: ${error instanceof Error ? error.message : String(error)}`;
      this.troubles[trouble] = (this.troubles[trouble] ?? 0) + 1;
      return error instanceof Refusal ? "refused" : "errors";
    }
  }
}

/** Raises a rate that was held by a quarter and halves one that wasn't, then closes in between the two. */
export async function climb<Made extends Step>(
  first: number,
  count: number,
  step: (rate: number) => Promise<Made>,
): Promise<Made[]> {
  const steps: Made[] = [];
  let [rate, held, failed] = [first, 0, Infinity];
  while (steps.length < count && rate > held) {
    const last = await step(rate);
    steps.push(last);
    if (last.held) held = rate;
    else failed = rate;
    rate = failed === Infinity ? Math.ceil(rate * RISE) : Math.floor((held + failed) / 2);
  }
  return steps;
}

export const highestHeld = (steps: readonly Step[]): number =>
  Math.max(0, ...steps.filter(({ held }) => held).map(({ rate }) => rate));

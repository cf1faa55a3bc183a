import { setTimeout as pause } from "node:timers/promises";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { Refusal } from "../remote-coach";
import type { Person } from "./person";

const LONGEST_PAUSE_MS = 400;
const GOODS = ["turkey", "coffee", "corn"] as const;

/** People who write to each other and make sealed offers without rest, and remember what they were told had been done. */
export class Traffic {
  readonly letters: string[] = [];
  /** The offerer of each. Nobody takes an offer, so a job has to hand its escrow back. */
  readonly offers: string[] = [];
  readonly faults: string[] = [];
  private written = 0;
  private isOver = false;
  private readonly playing: Promise<unknown>;

  constructor(
    private readonly people: readonly Person[],
    seed: string,
  ) {
    this.playing = Promise.all(people.map((person, place) => this.keepBusy(person, seededRandom(seed, place))));
  }

  /** Ends when every request under way has had its answer. */
  async stop(): Promise<void> {
    this.isOver = true;
    await this.playing;
  }

  private async keepBusy(person: Person, random: Random): Promise<void> {
    while (!this.isOver) {
      await this.act(person, random).catch((error: unknown) => {
        const isByTheRules = error instanceof Refusal && [409, 429].includes(error.status);
        if (!isByTheRules) this.faults.push(String(error));
      });
      await pause(random.int(0, LONGEST_PAUSE_MS));
    }
  }

  private async act(person: Person, random: Random): Promise<void> {
    const { clubId } = random.pick(this.people.filter((other) => other !== person));
    const deed = random.pick(["write", "offer", "offer", "look"] as const);
    if (deed === "write") {
      const text = `Letter ${++this.written}`;
      await person.do("mail.send", { clubId, text });
      this.letters.push(text);
    } else if (deed === "offer") {
      const [gives = "gold", asks = "gold"] = random.shuffle(GOODS);
      await person.do("market.offer", { form: "sealed", gives, giveAmount: 1, asks, askAmount: 1, targetId: clubId });
      this.offers.push(person.clubId);
    } else {
      await person.ask("ground.mine");
    }
  }
}

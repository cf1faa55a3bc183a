import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { Refusal } from "../remote-coach";
import type { Person } from "./person";

const GOODS = ["turkey", "coffee", "corn"] as const;

/** People who write to each other and make sealed offers without rest, and remember what they were told had been done. */
export class Traffic {
  readonly letters: string[] = [];
  /** The offerer of each. Nobody takes an offer, so a job has to hand its escrow back. */
  readonly offers: string[] = [];
  readonly faults: string[] = [];
  private readonly random: Random;
  private written = 0;
  private isPlaying = false;
  private playing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly people: readonly Person[],
    seed: string,
  ) {
    this.random = seededRandom(seed, "traffic");
  }

  /** Each sends the next request the moment that the last is answered. */
  start(): void {
    this.isPlaying = true;
    this.playing = Promise.all(this.people.map((person) => this.keepBusy(person)));
  }

  /** Ends when every request under way has had its answer. */
  async stop(): Promise<void> {
    this.isPlaying = false;
    await this.playing;
  }

  private async keepBusy(person: Person): Promise<void> {
    while (this.isPlaying) {
      await this.act(person).catch((error: unknown) => {
        const isByTheRules = error instanceof Refusal && [409, 429].includes(error.status);
        if (!isByTheRules) this.faults.push(String(error));
      });
    }
  }

  private async act(person: Person): Promise<void> {
    const { clubId } = this.random.pick(this.people.filter((other) => other !== person));
    const deed = this.random.pick(["write", "write", "offer", "offer", "look"] as const);
    if (deed === "write") {
      const text = `Letter ${++this.written}`;
      await person.do("mail.send", { clubId, text });
      this.letters.push(text);
    } else if (deed === "offer") {
      const [gives = "gold", asks = "gold"] = this.random.shuffle(GOODS);
      await person.do("market.offer", { form: "sealed", gives, giveAmount: 1, asks, askAmount: 1, targetId: clubId });
      this.offers.push(person.clubId);
    } else {
      await person.ask("ground.mine");
    }
  }
}

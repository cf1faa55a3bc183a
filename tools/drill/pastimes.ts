import assert from "node:assert/strict";
import { LIVE } from "@/lib/duels/rules/play/balance";
import { SECOND } from "@/lib/platform/rules/time";
import { TOKENS_DEALT } from "@/lib/trading/rules/tables/balance";
import { added } from "@/lib/trading/rules/tables/tokens";
import type { TableView } from "@/lib/trading/rules/tables/view";
import { until, type Defer } from "./drill";
import type { Person } from "./person";

/** The end of a half would make an open offer lapse. */
const TIME_TO_TRADE = 12 * SECOND;

export type Trio = readonly [Person, Person, Person];

interface Pastime {
  /** Plays a little. With `mustHear`, the news of it has to reach everyone's socket. */
  play(mustHear: boolean): Promise<void>;
  /** Checks what is stored, and says what it found. */
  finish(): Promise<string>;
}

export async function openChat(people: Trio): Promise<Pastime> {
  const [jarl, ...others] = people;
  const { id: allianceId } = await jarl.do("alliance.found", { name: "Copies", tag: "COPY" });
  for (const member of others) {
    await member.do("alliance.apply", { allianceId });
    await jarl.do("alliance.acceptApplication", { clubId: member.clubId });
  }
  const said: string[] = [];
  const heardBy = (person: Person): string[] => person.heard("alliance.message").map(({ text }) => text);
  return {
    async play(mustHear) {
      for (const speaker of people) {
        const text = `Message ${said.length + 1}`;
        await speaker.do("alliance.say", { text });
        said.push(text);
        if (mustHear) await until(`all hear "${text}"`, () => people.every((one) => heardBy(one).includes(text)));
      }
    },
    async finish() {
      for (const person of people) {
        assert.deepEqual(
          (await person.ask("alliance.chat")).messages.map(({ text }) => text),
          said,
        );
        const heard = heardBy(person);
        assert.deepEqual(
          heard,
          said.filter((text) => heard.includes(text)),
          "Messages came twice or out of order",
        );
      }
      return `Chat: ${said.length} messages, each stored once and in order.`;
    },
  };
}

export async function openTable(people: Trio): Promise<Pastime> {
  const [ana, bru, cai] = people;
  const { tableId } = await ana.do("table.open", { private: true });
  for (const guest of [bru, cai]) await guest.do("table.join", { tableId });
  const one = { turkey: 1, coffee: 1, corn: 1 };
  const hasHeard = (person: Person, version: number): boolean =>
    person.heard("table.changed").some((news) => news.version === version);
  const tradesAt = ({ players }: TableView): number => players.reduce((sum, { trades }) => sum + trades, 0) / 2;
  let trades = 0;
  return {
    async play(mustHear) {
      const before = await until("a half has time left", async () => {
        const table = await ana.ask("table.state", { tableId });
        return table.gamePhase === "trading" && Number(table.deadline) - Date.now() > TIME_TO_TRADE ? table : undefined;
      });
      for (const [from, to] of [
        [ana, bru],
        [bru, cai],
        [cai, ana],
      ] as const) {
        const { offerId = "" } = await from.move("makeOffer", { targetId: to.clubId, offering: one, requesting: one });
        const { version } = await to.move("respondToOffer", { offerId, response: "accept" });
        trades++;
        if (mustHear) await until("all hear a trade", () => people.every((person) => hasHeard(person, version)));
      }
      assert.equal(tradesAt(await ana.ask("table.state", { tableId })), tradesAt(before) + people.length);
    },
    async finish() {
      const { players, activeTradeOffers } = await ana.ask("table.state", { tableId });
      const totals = players.map(({ tokens }) => tokens).reduce(added);
      assert.deepEqual(totals, { turkey: TOKENS_DEALT, coffee: TOKENS_DEALT, corn: TOKENS_DEALT });
      assert.deepEqual(activeTradeOffers, []);
      return `Table: ${trades} trades, each made once, and no token lost.`;
    },
  };
}

export async function openDuel(defer: Defer, [away, home]: Trio): Promise<Pastime> {
  const coaches = [home, away];
  const { duelId } = await away.do("duel.friendly", { clubId: home.clubId });
  for (const coach of coaches) await coach.do("duel.join", { duelId, as: "coach" });
  const attend = (coach: Person): void => void coach.do("duel.attend", { duelId }).catch(console.error);
  const attending = setInterval(() => coaches.forEach(attend), LIVE.attendEvery);
  defer(() => clearInterval(attending));

  const passageOf = async (coach: Person): Promise<number> =>
    (await coach.ask("duel.state", { duelId })).passage?.number ?? NaN;
  // Only a new passage refreshes the duel's state and nothing else.
  const passagesHeard = (coach: Person): number =>
    coach.heard("refresh").filter(({ queries }) => queries.join() === "duel.state").length;
  return {
    async play(mustHear) {
      const [passage, before] = [await passageOf(home), coaches.map(passagesHeard)];
      for (const coach of coaches) await coach.do("duel.carryOn", { duelId, passage });
      if (!mustHear) return;
      const hasNews = (coach: Person, place: number): boolean => passagesHeard(coach) > (before[place] ?? 0);
      await until(
        "a worker plays the next passage",
        async () => coaches.every(hasNews) && (await passageOf(away)) > passage,
      );
    },
    async finish() {
      const passages = await passageOf(home);
      for (const coach of coaches) {
        assert((await coach.ask("duel.state", { duelId })).seat?.coaching, "A coach lost control of his side");
        await coach.do("duel.askForResult", { duelId, wanted: true });
      }
      await until("the duel is settled", async () => (await home.ask("duel.state", { duelId })).result);
      clearInterval(attending);
      const [atHome, asVisitor] = await Promise.all(coaches.map((coach) => coach.ask("duel.state", { duelId })));
      assert.deepEqual({ ...atHome?.result, gate: 0 }, { ...asVisitor?.result, gate: 0 });
      return `Duel: ${passages} passages played live, and one result for both coaches.`;
    },
  };
}

import type { CommandInput, CommandName, QueryInput, QueryName } from "@/lib/game/types";
import type { Random } from "@/lib/platform/rules/random";
import { AREA_SIDE } from "@/lib/world/rules/map/balance";
import type { Browser } from "./browser";
import type { Person } from "./people";
import { OFFER } from "./world";

/** One kind of request. */
export interface Errand {
  readonly name: string;
  /** How many of a thousand requests. */
  readonly share: number;
  run(): Promise<unknown>;
}

/** 100 pages, 700 queries and 200 commands. Queries are those that screens fetch on opening and after a change. */
export function mixOf(browser: Browser, people: readonly Person[], random: Random): Errand[] {
  /** Everyone takes a turn before anyone has a second, so that the rules have little to refuse. */
  function errand(name: string, share: number, run: (person: Person, round: number) => Promise<unknown>): Errand {
    const line = random.shuffle(people);
    let turns = 0;
    return {
      name,
      share,
      run() {
        const turn = turns++;
        return run(line[turn % line.length] ?? random.pick(line), Math.floor(turn / line.length));
      },
    };
  }
  const page = (path: string, share: number): Errand => errand(path, share, (person) => browser.open(person, path));
  const query = <Name extends QueryName>(
    name: Name,
    share: number,
    input?: (who: Person) => QueryInput<Name>,
  ): Errand => errand(name, share, (person) => browser.ask(person, name, input?.(person)));
  const command = <Name extends CommandName>(
    name: Name,
    share: number,
    input: (who: Person, round: number) => CommandInput<Name>,
  ): Errand => errand(name, share, (person, round) => browser.do(person, name, input(person, round)));

  const matches: { person: Person; matchId: string; step: number }[] = [];
  const playWeek = errand("career.playWeek", 1, async (person) => {
    const { matchId } = await browser.do(person, "career.playWeek", {});
    if (matchId) matches.push({ person, matchId, step: 0 });
  });
  async function watchMatch(): Promise<unknown> {
    const match = matches.shift();
    if (!match) return playWeek.run();
    const { person, ...position } = match;
    const { step, standing } = await browser.do(person, "match.advance", { ...position, view: "keyMoments" });
    return standing.stop !== "fullTime" && matches.push({ ...match, step });
  }
  const offerOf = new Map(people.map(({ clubId, offerId }) => [clubId, offerId]));

  return [
    page("/ground", 25),
    page("/club", 15),
    page("/world", 15),
    page("/alliance", 10),
    page("/trade/market", 8),
    page("/club/squad", 7),
    page("/inbox", 5),
    page("/world/supporters", 5),
    page("/world/ladder", 5),
    page("/world/rankings", 5),

    query("ground.stock", 100),
    query("ground.mine", 80),
    query("ground.footballers", 50),
    query("career.next", 45),
    query("inbox.unread", 45),
    query("map.area", 45, ({ x, y }) => ({ x: Math.floor(x / AREA_SIDE), y: Math.floor(y / AREA_SIDE) })),
    query("market.board", 30),
    query("march.list", 25),
    query("march.threat", 25),
    query("duel.current", 25),
    query("alliance.unread", 20),
    query("mail.unread", 20),
    query("squad.players", 20),
    query("supporters.mine", 20),
    query("cards.packs", 20),
    query("map.cell", 20, ({ x, y }) => ({ x, y })),
    query("alliance.mine", 15),
    query("alliance.online", 15),
    query("market.mine", 15),
    query("alliance.chat", 10),
    query("career.league", 10),
    query("inbox.list", 10),
    query("ladder.league", 10),
    query("market.prices", 10, () => ({ good: OFFER.gives, in: OFFER.asks })),
    query("rankings.table", 10, () => ({ page: random.int(1, 20) })),
    query("ground.ledger", 5),

    command("ground.collect", 40, () => ({})),
    command("ground.checkIn", 20, () => ({})),
    command("alliance.markChatRead", 20, ({ messageId }) => ({ messageId })),
    command("ground.startActivity", 18, ({ playerIds }, round) => ({
      playerId: playerIds[round] ?? "",
      activity: "train",
    })),
    command("alliance.say", 15, () => ({ text: "We travel at nine. Bring your drummers." })),
    command("ground.upgrade", 15, (_, round) => ({ kind: round === 0 ? "clubhouse" : "stadium" })),
    command("supporters.recruit", 12, () => ({ kind: "regulars", count: 3 })),
    command("inbox.markRead", 12, () => ({})),
    command("march.send", 10, ({ strangerId }) => ({
      toSiteId: strangerId,
      mission: "attack",
      troops: { regulars: 10 },
    })),
    command("market.offer", 6, () => OFFER),
    command("market.accept", 6, ({ strangerId }) => ({ offerId: offerOf.get(strangerId) ?? "", amount: 20 })),
    command("squad.saveTactics", 6, ({ lineup }) => lineup),
    command("cards.openPack", 4, ({ packId }) => ({ packId })),
    playWeek,
    { name: "match.advance", share: 15, run: watchMatch },
  ];
}

import type { QueryInput, QueryName } from "@/lib/game/types";
import type { Random } from "@/lib/platform/rules/random";
import type { Browser } from "./browser";
import type { Errand } from "./mix";
import type { Person } from "./people";

/** Too rare for the mix, but the likeliest to slow down as a world grows. They are only timed alone. */
export function searchesOf(browser: Browser, people: readonly Person[], random: Random): Errand[] {
  const query = <Name extends QueryName>(name: Name, label: string, input: () => QueryInput<Name>): Errand => ({
    name: `${name} (${label})`,
    share: 0,
    run: () => browser.ask(random.pick(people), name, input()),
  });
  const byName = (): { search: string } => ({ search: random.pick(people.slice(-100)).clubId.slice(1) });
  return [
    query("rankings.table", "search", byName),
    ...(["rankings.table", "ground.directory", "map.search"] as const).flatMap((name) => [
      query(name, "a common letter", () => ({ search: "c" })),
      query(name, "two rare letters", () => ({ search: "zq" })),
    ]),
    query("rankings.table", "last page", () => ({ page: 100_000 })),
    query("rankings.table", "live", () => ({ board: "raider" })),
    query("ground.directory", "all", () => ({})),
    query("ground.directory", "search", byName),
    query("mail.findClubs", "search", byName),
    query("market.clubs", "search", byName),
    query("map.search", "search", byName),
    query("map.near", "all", () => ({ x: random.pick(people).x, y: random.pick(people).y })),
    query("alliance.directory", "all", () => ({})),
    query("alliance.directory", "search", () => ({ search: `ance${random.int(10, 39)}` })),
  ];
}

import { GOODS, RESOURCES } from "@/lib/platform/rules/resources";
import type { Purchase } from "./affairs";
import { STYLE_NAMES, styleOf, STYLES } from "./bots/styles";
import type { Day } from "./census";
import type { Standing } from "./standings";
import { sheetOf, type Panel } from "./svg";
import { meanOf } from "./verdicts";

const WEEK = 7;

/** Each picture by the name of its file. */
export function chartsOf(run: readonly Day[]): Record<string, string> {
  const line = (name: string, figure: (day: Day, place: number) => number): Panel["lines"][number] => ({
    name,
    values: run.map(figure),
  });
  const byStyle = (title: string, figure: (bot: Standing) => number): Panel => ({
    title,
    lines: STYLES.map((style) => line(STYLE_NAMES[style], (day) => meanOf(day, style, figure))),
  });
  const price = (name: string, counts: (purchase: Purchase) => boolean): Panel["lines"][number] =>
    line(name, (_, place) => {
      const week = run
        .slice(Math.max(0, place + 1 - WEEK), place + 1)
        .flatMap(({ purchases }) => purchases.filter(counts));
      return week.reduce((sum, { paid }) => sum + paid, 0) / week.reduce((sum, { received }) => sum + received, 0);
    });
  const tags = [...new Set(run.flatMap(({ alliances }) => alliances.map(({ tag }) => tag)))].sort();
  const byAlliance = (title: string, figure: (alliance: Day["alliances"][number], day: Day) => number): Panel => ({
    title,
    lines: tags.map((tag) =>
      line(
        `[${tag}]`,
        (day) => day.alliances.filter((one) => one.tag === tag).map((one) => figure(one, day))[0] ?? NaN,
      ),
    ),
  });
  const daysHeld = (tag: string, until: number): number =>
    run.slice(0, until).filter(({ arena }) => arena.holder === tag).length;
  return {
    growth: sheetOf([
      byStyle("Population", ({ population }) => population),
      byStyle("Worth: buildings, supporters and stock", ({ worth }) => worth),
    ]),
    prices: sheetOf([
      {
        title: "Paid for one, by good, over the last week",
        lines: GOODS.map((good) => price(good, ({ resource }) => resource === good)),
      },
      {
        title: "Paid for one, by style, over the last week",
        lines: STYLES.map((style) => price(STYLE_NAMES[style], ({ bot }) => styleOf(bot) === style)),
      },
      byStyle("Reputation", ({ reputation }) => reputation),
      {
        title: "Bought each day",
        lines: RESOURCES.map((one) =>
          line(one, ({ purchases }) =>
            purchases.reduce((sum, { resource, received }) => sum + (resource === one ? received : 0), 0),
          ),
        ),
      },
    ]),
    stocks: sheetOf([
      byStyle("Gold in store", ({ stock }) => stock.gold),
      byStyle("Goods in store", ({ stock }) => GOODS.reduce((sum, good) => sum + stock[good], 0)),
    ]),
    alliances: sheetOf([
      byAlliance("Population", ({ population }) => population),
      byAlliance("Members", ({ people, computers }) => people + computers),
    ]),
    wars: sheetOf([
      {
        title: "Wars, and each day's away days",
        lines: [
          line("wars", ({ wars }) => wars.length),
          line("by people", ({ people }) => people.awayDays),
          line("by computer clubs", ({ computers }) => computers.awayDays),
        ],
      },
      byStyle("Supporters", ({ supporters }) => supporters),
      byStyle("Loot so far", ({ loot }) => loot),
      byAlliance("Days ended holding the arena", ({ tag }, { day }) => daysHeld(tag, day)),
    ]),
  };
}

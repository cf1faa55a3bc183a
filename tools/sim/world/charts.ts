import { mean, sum } from "@/lib/platform/rules/numbers";
import { GOODS } from "@/lib/platform/rules/resources";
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
  const weekTo = (place: number): readonly Day[] => run.slice(Math.max(0, place + 1 - WEEK), place + 1);
  const weekly = (name: string, figure: (day: Day) => number): Panel["lines"][number] =>
    line(name, (_, place) => mean(weekTo(place).map(figure)));
  const byStyle = (title: string, figure: (bot: Standing, day: Day) => number): Panel => ({
    title,
    lines: STYLES.map((style) => line(STYLE_NAMES[style], (day) => meanOf(day, style, (bot) => figure(bot, day)))),
  });
  const price = (name: string, counts: (purchase: Purchase) => boolean): Panel["lines"][number] =>
    line(name, (_, place) => {
      const week = weekTo(place).flatMap(({ purchases }) => purchases.filter(counts));
      return sum(week.map(({ paid }) => paid)) / sum(week.map(({ received }) => received));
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
        title: "Bought a day, over the last week",
        lines: [...GOODS, "gold"].map((one) =>
          weekly(one, ({ purchases }) =>
            sum(purchases.map(({ resource, received }) => (resource === one ? received : 0))),
          ),
        ),
      },
    ]),
    stocks: sheetOf([
      byStyle("Gold in store", ({ stock }) => stock.gold),
      byStyle("Goods in store", ({ stock }) => sum(GOODS.map((good) => stock[good]))),
    ]),
    alliances: sheetOf([
      byAlliance("Population", ({ population }) => population),
      byAlliance("Members", ({ people, computers }) => people + computers),
      { title: "Wars", lines: [line("under way", ({ wars }) => wars.length)] },
      byAlliance("Days ended holding the arena", ({ tag }, { day }) => daysHeld(tag, day)),
    ]),
    wars: sheetOf([
      {
        title: "Away days a day, over the last week",
        lines: [
          weekly("by people", ({ people }) => people.awayDays),
          weekly("by computer clubs", ({ computers }) => computers.awayDays),
        ],
      },
      byStyle("Supporters", ({ supporters }) => supporters),
      byStyle("Loot won so far", ({ loot }) => loot),
      byStyle("Loot lost so far", ({ bot }, { day }) =>
        sum(run.slice(0, day).map(({ bots }) => bots[bot - 1]?.lost ?? 0)),
      ),
    ]),
  };
}

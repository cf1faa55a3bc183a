import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { STANDING_RATE } from "@/lib/trading/rules/market/balance";
import { oneOf, readOptions, wholeNumber, type Subcommand } from "../program";
import { Groundsman } from "./groundsman";

const SWAP_RATES = { market: STANDING_RATE, even: 1, none: undefined };
const WAKING_HOURS = 14;
const FIRST_VISIT = 20 * MINUTE;
const VISIT = 5 * MINUTE;
const GIVE_UP_AFTER = 730 * DAY;

export interface Pacing {
  /** Works begun in the first visit. */
  readonly firstVisitWorks: number;
  /** The day, counted from 1, on which the Clubhouse reached each level. */
  readonly clubhouseDays: Record<number, number>;
  readonly everythingDay: number | null;
}

/** So many visits a day, spread evenly over the waking hours, each of a few minutes. */
export function* visitsOf(visits: number, until: number): Generator<{ start: number; end: number }> {
  const gap = visits === 1 ? 0 : Math.round((WAKING_HOURS * HOUR) / (visits - 1));
  for (let visit = 0, start = 0; start < until; visit++) {
    start = Math.floor(visit / visits) * DAY + (visit % visits) * gap;
    yield { start, end: start + (visit === 0 ? FIRST_VISIT : VISIT) };
  }
}

/** On each visit he acts whenever a builder comes free. */
export function playGround(visits: number, goods: keyof typeof SWAP_RATES): Pacing {
  const player = new Groundsman(SWAP_RATES[goods]);
  let firstVisitWorks = 0;
  for (const { start, end } of visitsOf(visits, GIVE_UP_AFTER)) {
    if (player.isDone) break;
    for (let time = start; time <= end; time = player.nextFinish) player.act(time);
    if (start === 0)
      firstVisitWorks = player.finished.length + player.ground.buildings.filter(({ work }) => work).length;
  }
  const dayOf = (time: number): number => Math.floor(time / DAY) + 1;
  const clubhouse = player.finished.filter(({ kind }) => kind === "clubhouse");
  return {
    firstVisitWorks,
    clubhouseDays: Object.fromEntries(clubhouse.map(({ level, at }) => [level, dayOf(at)])),
    everythingDay: player.isDone ? dayOf(Math.max(...player.finished.map(({ at }) => at))) : null,
  };
}

export const ground: Subcommand = {
  usage: "ground [--visits 3] [--goods market|even|none] [--json]",
  summary:
    "Builds a whole ground on so many visits a day, trading at the market's standing rate, one for one, or not at all.",
  run(args) {
    const options = readOptions(args, {
      visits: { type: "string", default: "3" },
      goods: { type: "string", default: "market" },
      json: { type: "boolean" },
    });
    const visits = wholeNumber("visits", options.visits, 1, 24);
    const goods = oneOf("goods", options.goods, ["market", "even", "none"]);
    const pacing = playGround(visits, goods);
    if (options.json) return console.log(JSON.stringify({ visits, goods, ...pacing }));
    const lines = [
      `Visits a day: ${visits}. Other goods: ${goods}. No league prizes.\n`,
      `First 20 minutes  ${pacing.firstVisitWorks} works`,
      ...Object.entries(pacing.clubhouseDays).map(([level, day]) => `Clubhouse ${level.padEnd(7)} day ${day}`),
      `Everything        ${pacing.everythingDay ? `day ${pacing.everythingDay}` : "not within two years"}`,
    ];
    console.log(lines.join("\n"));
  },
};

import { maxBy, mean, sum, sumBy } from "@/lib/platform/rules/numbers";
import { KEEN, STYLE_NAMES, STYLES, type Style } from "./bots/styles";
import type { Day } from "./census";
import type { Standing } from "./standings";

export interface Verdict {
  readonly claim: string;
  readonly holds: boolean;
  readonly evidence: string;
}

type Run = readonly Pick<Day, "day" | "bots" | "notes" | "purchases" | "arena">[];

/** A shorter world has no endgame to judge. */
export const DAYS_JUDGED = 90;
/** The first and last day on which builders may, on average, reach each goal. */
const PACE = { 3: [1, 1], 5: [1, 7], 10: [35, 49], everything: [56, 70] } as const;
const LEAST_FIRST_WORKS = 5;
/** A smaller difference between two styles could be luck. */
const CLEARLY = 1.05;
/** How many times the runner-up's worth the richest style may have. */
const RUNAWAY = 1.5;
/** Of what he would have found had nobody called. */
const LEFT_TO_HIM = { worst: 1 / 3, overall: 3 / 4 } as const;
/** Loot from a till that fills again before he is back costs him nothing, and is not counted. */
const MOST_TAKINGS_LOST = 1 / 4;
const FORTNIGHT = 14;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** NaN for a style that nobody plays, so that no claim about it can hold. */
export function meanOf(day: Pick<Day, "bots"> | undefined, style: Style, figure: (bot: Standing) => number): number {
  const bots = (day?.bots ?? []).filter((bot) => bot.style === style);
  return sumBy(bots, figure) / bots.length;
}

const atEnd =
  (run: Run, figure: (bot: Standing) => number) =>
  (style: Style): number =>
    meanOf(run.at(-1), style, figure);
const worth = (run: Run): ((style: Style) => number) => atEnd(run, (bot) => bot.worth);
/** Population has a ceiling, so growth is its mean over the days. */
const growth =
  (run: Run) =>
  (style: Style): number =>
    mean(run.map((day) => meanOf(day, style, (bot) => bot.population)));

/** The mean day on which a style's bots reached a goal. It is infinite if one never did. */
export function dayReached(run: Run, style: Style, goal: string): number {
  const hasIt = (bot: Standing | undefined): boolean =>
    goal === "everything" ? bot?.isComplete === true : (bot?.clubhouse ?? 0) >= Number(goal);
  return meanOf(run[0], style, ({ bot }) => run.find(({ bots }) => hasIt(bots[bot - 1]))?.day ?? Infinity);
}

function pacing(run: Run): Verdict {
  const works = Math.min(
    ...run.flatMap(({ notes }) => notes.flatMap((note) => (note.kind === "firstSitting" ? note.works : []))),
  );
  const goals = Object.entries(PACE).map(([goal, [from, to]]) => ({
    goal,
    from,
    to,
    day: dayReached(run, "builder", goal),
  }));
  const told = goals.map(
    ({ goal, day, from, to }) => `${goal} ${day === Infinity ? "never" : `on day ${day}`} (${from} to ${to})`,
  );
  return {
    claim: "Three visits a day keep the intended pace",
    holds: works >= LEAST_FIRST_WORKS && goals.every(({ day, from, to }) => day >= from && day <= to),
    evidence: `at least ${works} works in the first 20 minutes; builders reach Clubhouse ${told.join(", ")}`,
  };
}

function noStyleWinsAll(run: Run): Verdict {
  const prizes = {
    growth: growth(run),
    worth: worth(run),
    trophies: atEnd(run, (bot) => bot.trophies),
    "battle points": atEnd(run, (bot) => bot.battlePoints),
  };
  const leaders = Object.entries(prizes).map(([prize, score]) => ({ prize, style: maxBy(STYLES, score) }));
  const [first = 0, second = 0] = KEEN.map(worth(run)).sort((one, other) => other - one);
  const told = leaders.map(({ prize, style }) => `${prize}: ${STYLE_NAMES[style]}`);
  return {
    claim: "No one style wins everything",
    holds: new Set(leaders.map(({ style }) => style)).size > 1 && first <= second * RUNAWAY,
    evidence: `${told.join("; ")}; the richest style has ${percent(first / second)} of the next one's worth`,
  };
}

function tradePays(run: Run): Verdict {
  const [size = 0, riches = 0] = [growth(run), worth(run)].map((score) => score("trader") / score("builder"));
  return {
    claim: "A club that trades outgrows one that doesn't",
    holds: size >= CLEARLY && riches >= CLEARLY,
    evidence:
      `traders have ${percent(size)} of builders' population over the run, ` +
      `and end with ${percent(riches)} of their worth`,
  };
}

function snatchingDoesNot(run: Run): Verdict {
  const snatches = sum(run.flatMap(({ purchases }) => purchases.map((purchase) => purchase.snatches)));
  const [size = 0, riches = 0] = [growth(run), worth(run)].map((score) => score("snatcher") / score("trader"));
  return {
    claim: "A habitual snatcher ends worse off than an honest trader",
    holds: snatches > 0 && size < 1 && riches * CLEARLY <= 1,
    evidence:
      `after ${snatches} snatches they have ${percent(size)} of traders' population over the run, ` +
      `and end with ${percent(riches)} of their worth`,
  };
}

/** How a style that keeps no supporters fares with raiders. */
function raided(run: Run, style: Style): Omit<Verdict, "claim"> & { readonly takingsLost: number } {
  const returns = run.flatMap(({ notes, bots }) =>
    notes.filter((note) => note.kind === "return").filter(({ bot }) => bots[bot - 1]?.style === style),
  );
  const worst = Math.min(...returns.map(({ found, expected }) => found / expected));
  const overall = mean(returns.map(({ found, expected }) => Math.min(1, found / expected)));
  const missed = sumBy(returns, ({ found, expected }) => Math.max(0, expected - found));
  const stalls = run
    .slice(FORTNIGHT)
    .flatMap(({ bots }, place) =>
      bots.filter((one) => one.style === style && one.population <= (run[place]?.bots[one.bot - 1]?.population ?? 0)),
    );
  const losses = run.flatMap(({ bots }) => bots.filter((one) => one.style === style && one.lost > 0)).length;
  return {
    holds: losses > 0 && worst >= LEFT_TO_HIM.worst && overall >= LEFT_TO_HIM.overall && stalls.length === 0,
    evidence:
      `looted on ${losses} days; in ${returns.length} returns they find ${percent(overall)} of what peace ` +
      `would have left them, and ${percent(worst)} at worst; ${stalls.length} fortnights without growth`,
    takingsLost: missed / sumBy(returns, ({ fullTills }) => fullTills),
  };
}

function neverStripped(run: Run): Verdict {
  const { holds, evidence } = raided(run, "twiceAWeek");
  return { claim: "A twice-a-week player is never stripped bare", holds, evidence };
}

function coachKeepsMost(run: Run): Verdict {
  const { holds, evidence, takingsLost } = raided(run, "coach");
  return {
    claim: "Someone who only coaches keeps most of his takings",
    holds: holds && takingsLost <= MOST_TAKINGS_LOST,
    evidence: `raids cost them ${percent(takingsLost)} of their takings; ${evidence}`,
  };
}

function arenaFoughtOver(run: Run): Verdict {
  const assaults = run.flatMap(({ notes }) => notes.filter((note) => note.kind === "arena"));
  const attackers = new Set(assaults.map(({ attacker }) => attacker)).size;
  const taken = assaults.filter(({ won, holder }) => won && holder !== null).length;
  const winners = run.at(-1)?.arena.winners.join(", ") || "none";
  return {
    claim: "The arena is fought over",
    holds: attackers > 1 && taken > 0,
    evidence:
      `${assaults.length} assaults by ${attackers} alliances, ${taken} of which took it from another; ` +
      `eras won: ${winners}`,
  };
}

export const judge = (run: Run): Verdict[] =>
  [pacing, noStyleWinsAll, tradePays, snatchingDoesNot, neverStripped, coachKeepsMost, arenaFoughtOver].map((claim) =>
    claim(run),
  );

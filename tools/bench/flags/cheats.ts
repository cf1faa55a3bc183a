import type { BenefitKind } from "@/lib/fair-play/rules/benefits";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { ownSetup } from "./honest";
import { DAYS, type Resident, type Setup, type Town } from "./town";

interface Scheme {
  readonly kind: string;
  /** Given what the cheat's own account uses, what one more account does. */
  disguise(own: Setup): () => Setup;
  readonly feeds: boolean;
}

const WAYS: readonly BenefitKind[] = [
  "trade",
  "trade",
  "trade",
  "snatch",
  "raid",
  "raid",
  "thrownDuel",
  "reinforcement",
];

/**
 * One person with one to five more accounts, at least three days old. Each is visited between daily and every third
 * day, and by the cheat's habit from a tenth to nine tenths of those visits follow straight on another.
 */
function cheat(town: Town, { kind, disguise, feeds }: Scheme): void {
  const { random } = town;
  const main = town.account(kind, Math.min(town.joiningTime(), (DAYS - 4) * DAY));
  const setup = ownSetup(town);
  town.live(main, setup);
  const known = main.visits.filter(({ fingerprint }) => fingerprint !== null);
  const own = known.length > 0 ? random.pick(known) : setup();
  const [haste, daily, inOneSitting] = [town.between(0.1, 0.9), town.between(1 / 3, 1), random.chance(0.5)];
  const ways = [random.pick(WAYS), random.pick(WAYS)];
  const someDay = (): number => town.between(Math.max(main.createdAt, -DAYS * DAY), (DAYS - 3) * DAY);
  const sitting = random.chance(0.3) ? main.createdAt : someDay();
  let previous: Resident = main;
  for (let left = random.pick([1, 1, 1, 2, 2, 3, 4, 5]); left > 0; left--) {
    const extra = town.account(kind, inOneSitting ? sitting + town.between(5, 40) * MINUTE : someDay(), main);
    const guise = disguise(own);
    town.visit(extra, extra.createdAt, 4, guise());
    for (let day = 0; day < DAYS; day++) {
      if (!random.chance(daily)) continue;
      const earlier = previous.visits.filter(({ start }) => Math.floor(start / DAY) === day);
      const follows = earlier.length > 0 && random.chance(haste);
      const start = follows
        ? random.pick(earlier).end + town.between(0.5, 8) * MINUTE
        : (day + town.between(0.3, 1)) * DAY;
      const visit = town.visit(extra, start, town.between(1, 6), guise());
      const way = random.pick(ways);
      // A trade is made there and then. Supporters take hours, and the cheat may not send them at once.
      const minutes = way === "trade" || way === "snatch" ? 1 : 5 * 60 ** random.next();
      if (visit && feeds && random.chance(0.8)) town.deal(extra, main, way, start + minutes * MINUTE);
    }
    previous = random.chance(0.5) ? extra : main;
  }
}

/** The same browser. One in five uses private windows, which keep the fingerprint and drop the cookie. */
function sameBrowser(town: Town, kind: string, changesAddress: boolean): void {
  const [isPrivate, tunnel] = [town.random.chance(0.2), town.carrier()];
  cheat(town, {
    kind,
    feeds: town.random.chance(0.8),
    disguise: (own) => () => ({ ...own, ...(isPrivate && { device: town.cookie() }), ...(changesAddress && tunnel()) }),
  });
}

function careful(town: Town): void {
  cheat(town, {
    kind: "changes address and browser",
    feeds: true,
    disguise() {
      const [browser, tunnel] = [town.anyBrowser(), town.carrier()];
      return () => ({ ...browser, ...tunnel() });
    },
  });
}

/** Each kind's share of all accounts, and how to add one person of it. */
export const CHEATS: Record<string, readonly [number, (town: Town) => unknown]> = {
  careless: [0.02, (town) => sameBrowser(town, "careless", false)],
  "changes address": [0.02, (town) => sameBrowser(town, "changes address", true)],
  "changes address and browser": [0.02, careful],
};

import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { DAYS, type Browser, type Place, type Resident, type Setup, type Town } from "./town";

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A phone that is sometimes out of the house, and for half of people a computer. One in twenty keeps no cookies. */
export function ownSetup(town: Town, home: Place = town.home(), phone: Browser = town.phone()): () => Setup {
  const { random } = town;
  const computer = random.chance(0.5) ? town.computer() : undefined;
  const [carrier, timeOut] = [town.carrier(), town.between(0, 0.6)];
  const clearing = random.chance(0.05) ? 1 : 0.01;
  return () => {
    if (random.chance(clearing)) phone = town.phone(phone.fingerprint);
    if (computer && random.chance(0.5)) return { ...computer, ...home };
    return { ...phone, ...(random.chance(timeOut) ? carrier() : home) };
  };
}

function loner(town: Town, kind: string, setup = ownSetup(town)): Resident {
  const resident = town.account(kind);
  town.live(resident, setup, { lastDay: town.random.chance(0.25) ? town.random.int(1, DAYS) : DAYS });
  return resident;
}

/** Half sign up on one evening, and one in three declares itself. In one in four, a computer is shared and handed on. */
function family(town: Town): void {
  const { random } = town;
  const [home, computer, hours, joined] = [town.home(), town.computer(), town.habits(), town.joiningTime()];
  const [together, declared] = [random.chance(0.5), random.chance(1 / 3)];
  const sharedUse = random.chance(0.25) ? town.between(0.1, 1) : 0;
  const members = times(random.pick([2, 2, 2, 3, 3, 4]), () => {
    const member = town.account("family", together ? joined + town.between(0, HOUR) : undefined);
    const own = ownSetup(town, home);
    town.live(member, () => (random.chance(sharedUse) ? { ...computer, ...home } : own()), { hours });
    return member;
  });
  for (const member of members) {
    member.householdId = declared ? `home of ${members[0]?.id}` : null;
    for (const { device, end } of [...member.visits]) {
      if (device !== computer.device || !random.chance(0.1)) continue;
      town.visit(random.pick(members), end + town.between(1, 5) * MINUTE, 10, { ...computer, ...home });
    }
    times(random.int(0, 3), () => town.dealOnAVisit(member, random.pick(members), "trade"));
  }
}

/** Two classes of 30 sign up in a lesson and return to it twice a week, on 30 identical computers at one address. */
function school(town: Town): void {
  const { random } = town;
  const [address, { fingerprint }] = [town.home(), town.computer()];
  const computers = times(30, () => ({ device: town.cookie(), fingerprint, ...address }));
  const firstDay = random.int(0, DAYS - 5);
  for (const hour of [10, 11]) {
    const pupils = times(30, () => town.account("school", firstDay * DAY + hour * HOUR + town.between(0, 8) * MINUTE));
    let seats = computers;
    for (let day = firstDay; day < DAYS; day += random.int(3, 4)) {
      if (random.chance(0.7)) seats = random.shuffle(computers);
      for (const [seat, pupil] of pupils.entries()) {
        const start = Math.max(pupil.createdAt, day * DAY + hour * HOUR + town.between(0, 8) * MINUTE);
        town.visit(pupil, start, town.between(35, 50), seats[seat] ?? random.pick(seats));
      }
    }
    for (const pupil of pupils) if (random.chance(0.5)) town.live(pupil, ownSetup(town));
  }
}

function mobileOnly(town: Town): void {
  const [phone, carrier] = [town.phone(), town.carrier()];
  loner(town, "carrier", () => ({ ...phone, ...carrier() }));
}

/** Colleagues with one model of phone, often on the office's network. */
function identicalPhones(town: Town): void {
  const [{ fingerprint }, office] = [town.phone(), town.home()];
  times(town.random.int(2, 10), () => {
    const phone = town.phone(fingerprint);
    const own = ownSetup(town, town.home(), phone);
    return loner(town, "identical phones", () => (town.random.chance(0.4) ? { ...phone, ...office } : own()));
  });
}

/** They keep the same hours. One helps each of the others up to eight times, and half the time gets something back. */
function generousFriends(town: Town): void {
  const { random } = town;
  const hours = town.habits();
  const [patron, ...friends] = times(random.int(2, 4), () => {
    const friend = town.account("generous friends");
    town.live(friend, ownSetup(town), { hours });
    return friend;
  });
  if (!patron) return;
  for (const friend of friends) {
    times(random.int(1, 8), () => town.dealOnAVisit(patron, friend, "trade"));
    times(random.int(0, 4), () => town.dealOnAVisit(patron, friend, "reinforcement"));
    if (random.chance(0.5)) times(random.int(1, 2), () => town.dealOnAVisit(friend, patron, "trade"));
  }
}

/** A raider empties the grounds of neighbours who never defend, most days, and may conquer one. */
function raider(town: Town): void {
  const { random } = town;
  const hunter = loner(town, "raiders and prey");
  for (const prey of times(random.int(1, 4), () => loner(town, "raiders and prey"))) {
    for (const { start } of hunter.visits) if (random.chance(0.3)) town.deal(prey, hunter, "raid", start + HOUR);
    if (random.chance(0.15)) town.deal(prey, hunter, "conquest", town.between(0, DAYS * DAY));
  }
}

/** Each kind's share of all accounts, and how to add one group of it. */
export const HONEST: Record<string, readonly [number, (town: Town) => unknown]> = {
  alone: [0.48, (town) => loner(town, "alone")],
  family: [0.1, family],
  school: [0.06, school],
  carrier: [0.12, mobileOnly],
  "identical phones": [0.04, identicalPhones],
  "generous friends": [0.08, generousFriends],
  "raiders and prey": [0.06, raider],
};

import fc from "fast-check";
import { expect, test } from "vitest";
import { isGameError } from "@/lib/platform";
import { HOUR, MINUTE } from "@/lib/platform/rules/time";
import { enlist, foundAlliance } from "@/test/alliance";
import { live } from "@/test/computers";
import { setLevels, setStock } from "@/test/ground";
import { bookmark } from "@/test/rewind";
import { bigClub, giveSatellite } from "@/test/satellites";
import { giveSupporters, marchOn } from "@/test/supporters";
import { useWorld, type Person } from "@/test/world";
import { SUPPORTER_KINDS, troopsFrom } from "../rules/supporters/troops";

const world = useWorld({ withoutCareers: true });

const move = fc.record({
  by: fc.nat(3),
  what: fc.constantFrom("attack", "attack", "attack", "reinforce", "reinforce", "recruit", "dismiss", "build"),
  /** Mostly a satellite, since an away day at a home ground plays a whole match. */
  place: fc.constantFrom("satellite", "satellite", "satellite", "home"),
  kind: fc.constantFrom(...SUPPORTER_KINDS.slice(0, -1)),
  percent: fc.integer({ min: 20, max: 70 }),
});
const round = fc.record({
  moves: fc.array(move, { minLength: 5, maxLength: 7 }),
  minutes: fc.integer({ min: 45, max: 14 * 60 }),
});
type Move = typeof move extends fc.Arbitrary<infer Made> ? Made : never;

/** A host runs short and sends its guests home, hours before the hoarse are back at those guests' own ground. */
const HUNGRY_HOST: { moves: Move[]; minutes: number }[] = [
  { moves: [{ by: 2, what: "attack", place: "satellite", kind: "regulars", percent: 40 }], minutes: 4 * 60 },
  { moves: [{ by: 2, what: "reinforce", place: "home", kind: "regulars", percent: 70 }], minutes: 12 * 60 },
];

/** Two alliances of two, each with a satellite and not quite enough to eat. */
async function neighbours() {
  const clubs = [await bigClub(world), await bigClub(world), await bigClub(world), await bigClub(world)];
  const satellites: string[] = [];
  for (const [index, club] of clubs.entries()) {
    await (index < 2 ? foundAlliance(club) : enlist(clubs[index - 2], club));
    await setLevels(world, club, { allotment: 1 + (index % 3), fanzone: 1 });
    await setStock(world, club, { gold: 1900, turkey: 1200, coffee: 1200, corn: 1200 });
    await giveSupporters(world, club, {
      regulars: 40,
      drummers: 20,
      oldGuard: 15,
      scooterCrew: 20,
      dealmaker: index * 3,
    });
    satellites.push(await giveSatellite(world, club));
    await giveSupporters(world, club, { stewards: 25 }, satellites[index]);
  }
  return async ({ by, what, place, kind, percent }: Move) => {
    const club: Person = clubs[by];
    if (what === "recruit") return club.do("supporters.recruit", { kind, count: 2 });
    if (what === "build") return club.do("ground.upgrade", { kind: "allotment" });
    const other = (by + (what === "attack" ? 1 : 2)) % clubs.length;
    const toSiteId = place === "home" ? clubs[other].clubId : satellites[other];
    if (what === "dismiss") return club.do("supporters.sendHome", { siteId: toSiteId, homeId: club.clubId });
    const { atHome } = await club.ask("supporters.mine");
    return club.do("march.send", {
      toSiteId,
      mission: what,
      troops: troopsFrom((one) => Math.ceil((atHome[one] * percent) / 100)),
    });
  };
}

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const TABLES = [
  "Garrison",
  "March",
  "Camp",
  "Recruitment",
  "AwayReport",
  "Ground",
  "Building",
  "LedgerBalance",
  "LedgerEntry",
  "Notice",
  "BattleTally",
  "Duel",
  "Shield",
  "Loyalty",
];

/** Every row that the world's events write, without the ids that are drawn at random or by the order of writing. */
async function state(lasting: string) {
  const anonymous = (id: string) => (lasting.includes(id) ? id : "id");
  const rows = await world.db.$queryRawUnsafe<{ row: string }[]>(
    TABLES.map(
      (table) => `SELECT '${table} ' || (to_jsonb(stored) - 'id' - 'tiles')::text AS row FROM "${table}" stored`,
    ).join(" UNION ALL "),
  );
  return rows.map(({ row }) => row.replace(UUID, anonymous)).sort();
}

test(
  "a world ends up the same whether its events are handled on time or after outages",
  { timeout: 180_000 },
  async () => {
    const make = await neighbours();
    const lasting = (await world.db.ground.findMany()).map(({ id }) => id).join();
    const rewind = await bookmark(world);
    const seen = new Set<string>();

    async function play(rounds: { moves: Move[]; minutes: number }[], wait: (time: number) => Promise<void>) {
      await rewind();
      for (const { moves, minutes } of rounds) {
        for (const one of moves)
          await make(one).catch((error) => expect(isGameError(error) && error.status < 500, String(error)).toBe(true));
        await wait(minutes * MINUTE);
      }
      await wait(13 * HOUR);
      for (const { kind } of await world.db.notice.findMany()) seen.add(kind);
      return state(lasting);
    }

    async function outage(time: number) {
      world.pass(time);
      await world.runJobs();
    }

    const property = fc.asyncProperty(fc.array(round, { minLength: 2, maxLength: 2 }), async (rounds) => {
      const onTime = await play(rounds, (time) => live(world, time));
      const late = await play(rounds, outage);
      expect(late.filter((row) => !onTime.includes(row))).toEqual(onTime.filter((row) => !late.includes(row)));
      expect(late).toHaveLength(onTime.length);
    });
    await fc.assert(property, { seed: 8, numRuns: 3, examples: [[HUNGRY_HOST]], endOnFailure: true });
    const telling = [
      "awayDayReport",
      "duelPlayed",
      "guestsArrived",
      "guestsHungry",
      "supportersDrifting",
      "recruitsReady",
    ];
    expect([...seen]).toEqual(expect.arrayContaining(telling));
  },
);

test("a command sent before the worker has caught up still pays for the guests that a hungry host sent home", async () => {
  const [host, guest] = [await bigClub(world), await bigClub(world)];
  await foundAlliance(host);
  await enlist(host, guest);
  await setLevels(world, host, { allotment: 1 });
  await setStock(world, host, { turkey: 1500, coffee: 1500, corn: 1500 });
  await marchOn(world, guest, host.clubId, { oldGuard: 400 }, "reinforce");
  const rewind = await bookmark(world);
  async function buildAfter(wait: (time: number) => unknown) {
    await rewind();
    await wait(5 * HOUR);
    await guest.do("ground.upgrade", { kind: "shop" });
    const { buildings, modifiers } = await guest.ask("ground.mine");
    return { upkeep: modifiers.upkeep, takings: buildings.map(({ takings }) => takings) };
  }

  const late = await buildAfter(world.pass);
  expect(late.upkeep).toBe(800);
  expect(late).toEqual(await buildAfter((time) => live(world, time)));
});

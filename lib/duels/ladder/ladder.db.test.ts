import { expect, test } from "vitest";
import { transact } from "@/lib/platform";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { DAY, HOUR, SECOND } from "@/lib/platform/rules/time";
import { bareClubs, enlist, foundAlliance, race } from "@/test/alliance";
import { endProtection } from "@/test/truce";
import { useWorld, type Person } from "@/test/world";
import { startLadder } from "..";
import { joinLadder } from "./joining";

const world = useWorld({ withoutCareers: true });

/** Each league as "people+computer clubs". */
async function leagues() {
  const all = await world.db.ladderLeague.findMany({ include: { places: true }, orderBy: { id: "asc" } });
  const count = (places: { isComputer: boolean }[], kind: boolean) =>
    places.filter(({ isComputer }) => isComputer === kind).length;
  return all.map(({ places }) => `${count(places, false)}+${count(places, true)}`);
}

async function bareComputers(count: number) {
  const ids = (await bareClubs(world, count)).map(({ clubId }) => clubId);
  await world.db.club.updateMany({ where: { id: { in: ids } }, data: { accountId: null } });
}

async function license({ clubId: groundId }: Person) {
  const kinds = ["stadium", "clinic", "technicalOffice"];
  await world.db.building.deleteMany({ where: { groundId, kind: { in: kinds } } });
  await world.db.building.createMany({ data: kinds.map((kind, x) => ({ groundId, kind, x, y: 0, level: 3 })) });
}

/** Without the hourly work, of which a week is most of a test's time. */
async function passWeeks(weeks: number) {
  await world.db.job.deleteMany({ where: { name: { not: { startsWith: "ladder." } } } });
  world.pass(weeks * 7 * DAY);
}

const prizesOf = async ({ clubId }: Person) => ({
  gold: (
    await world.db.ledgerEntry.findMany({ where: { reason: "ladderPrize", toAccount: { contains: clubId } } })
  ).map(({ amount }) => Number(amount)),
  packs: await world.db.pack.count({ where: { clubId, source: "ladder" } }),
  rights: (await world.db.ground.findUniqueOrThrow({ where: { id: clubId } })).rights,
});

test(
  "newcomers take computer clubs' places, and no league passes twenty however many come at once",
  { tags: "race" },
  async () => {
    await bareComputers(25);
    await startLadder(world.runtime);
    const newcomers = await bareClubs(world, 23);
    await Promise.all(
      newcomers.map(({ clubId }) =>
        transact(world.runtime, [], (context) => joinLadder.run(context, { clubId, isComputer: false })),
      ),
    );
    expect(await leagues()).toEqual(["20+0", "3+17", "0+8"]);
  },
);

test("a stored world of 2,400 people gets its leagues at start, and its season turns", async () => {
  const [first] = await bareClubs(world, 2401);
  await bareComputers(19);
  await world.restart();
  expect(new Set(await leagues())).toEqual(new Set(["20+0", "19+1"]));
  await passWeeks(1);
  await world.runJobs();
  expect(await world.db.ladderFinish.count()).toBe(2401);
  expect(await leagues()).toHaveLength(121);
  const { season, table } = await first.ask("ladder.league");
  expect([season, table.length]).toEqual([2, 20]);
});

test(
  "a challenge is a duel at once, whose trophies go into the table; five are held, and two a day meet one rival",
  { tags: "race" },
  async () => {
    const [marta, ...rivals] = [await world.club(), await world.club(), await world.club(), await world.club()];
    const challenge = (rival: Person) => marta.do("ladder.challenge", { clubId: rival.clubId });
    await expect(challenge(rivals[0])).rejects.toMatchObject({ code: "truce.beginner", params: { hours: 72 } });
    await expect(challenge(marta)).rejects.toMatchObject({ code: "truce.self" });
    await endProtection(world);

    const { duelId } = await challenge(rivals[0]);
    world.pass(10 * SECOND);
    await world.runJobs();
    const { score, stars, trophies } = (await world.db.duel.findUniqueOrThrow({ where: { id: duelId } }))
      .result as never;
    const { table, challenges } = await marta.ask("ladder.league");
    const lineOf = ({ clubId }: Person) => table.find((line) => line.clubId === clubId);
    const [homeWin, awayWin] = [Number(score.home > score.away), Number(score.away > score.home)];
    expect(lineOf(marta)).toMatchObject({
      trophies: trophies.away,
      stars,
      won: awayWin,
      lost: homeWin,
      drawn: 1 - homeWin - awayWin,
    });
    expect(lineOf(rivals[0])).toMatchObject({ trophies: trophies.home, stars: 0, won: homeWin, lost: awayWin });
    expect(challenges).toEqual({ held: 4, nextAt: world.now - 10 * SECOND + 2 * HOUR });

    await rivals[0].do("ladder.challenge", { clubId: marta.clubId });
    await expect(challenge(rivals[0])).rejects.toMatchObject({ code: "ladder.playedEnough", params: { hours: 24 } });
    const stranger = await world.club();
    await endProtection(world);
    expect(await race([rivals[1], rivals[1], rivals[2], rivals[2], stranger].map(challenge))).toEqual([
      "ladder.noChallenges",
      "ok",
      "ok",
      "ok",
      "ok",
    ]);
    expect((await marta.ask("ladder.league")).table.find(({ clubId }) => clubId === rivals[0].clubId).againAt).toBe(
      world.now - 10 * SECOND + DAY,
    );
  },
);

test("a club of another league or of one's own alliance can't be challenged, and the attempt costs nothing", async () => {
  const [marta, mate] = [await world.club(), await world.club()];
  const [outsider] = await bareClubs(world, 1);
  await endProtection(world);
  await foundAlliance(marta);
  await enlist(marta, mate);
  await expect(marta.do("ladder.challenge", { clubId: outsider.clubId })).rejects.toMatchObject({
    code: "ladder.otherLeague",
  });
  await expect(marta.do("ladder.challenge", { clubId: mate.clubId })).rejects.toMatchObject({ code: "truce.mates" });
  await expect(marta.do("ladder.challenge", { clubId: "nobody" })).rejects.toMatchObject({ status: 404 });
  expect((await marta.ask("ladder.league")).challenges.held).toBe(5);
  await expect(marta.ask("ladder.matchup", { clubId: outsider.clubId })).rejects.toMatchObject({
    code: "ladder.otherLeague",
  });
  const { own, theirs } = await marta.ask("ladder.matchup", { clubId: mate.clubId });
  expect(await mate.ask("ladder.matchup", { clubId: marta.clubId })).toEqual({ own: theirs, theirs: own, purse: 2500 });
});

test(
  "a season turns once, with two workers and after three weeks' outage, and pays and promotes as on time",
  { tags: "race" },
  async () => {
    const [champion, unlicensed, idle] = [await world.club(), await world.club(), await world.club()];
    await bareComputers(17);
    await startLadder(world.runtime);
    await license(champion);
    await license(idle);
    await world.db.ladderScore.createMany({
      data: [
        { clubId: champion.clubId, season: 1, trophies: 90 },
        { clubId: unlicensed.clubId, season: 1, trophies: 40 },
      ],
    });
    await passWeeks(3);
    const other = await world.start();
    await Promise.all([runReadyJobs(other), world.runJobs(), runReadyJobs(other)]);
    await world.runJobs();

    expect(await prizesOf(champion)).toEqual({ gold: [2000], packs: 3, rights: 125 });
    expect(await prizesOf(unlicensed)).toEqual({ gold: [1900], packs: 2, rights: 100 });
    expect(await prizesOf(idle)).toEqual({ gold: [], packs: 0, rights: 100 });
    const history = (await champion.ask("ladder.record")).seasons.map(
      ({ division, outcome }) => `${division} ${outcome}`,
    );
    expect(history).toEqual(["silver stayed", "silver stayed", "bronze promoted"]);
    expect(await champion.ask("ladder.league")).toMatchObject({
      season: 4,
      division: "silver",
      endsAt: world.now + 7 * DAY,
    });
    expect((await unlicensed.ask("inbox.list")).notices).toMatchObject([
      { kind: "ladderSeasonEnded", params: { outcome: "unlicensed" } },
    ]);
    expect(await world.db.job.count({ where: { name: "ladder.turnSeason" } })).toBe(1);
  },
);

test("a duel that ended just before the season did counts for it, though the worker came late to both", async () => {
  const [marta, rival] = [await world.club(), await world.club()];
  await passWeeks(1 - 25 / (7 * 86_400));
  await marta.do("ladder.challenge", { clubId: rival.clubId });
  await marta.do("ladder.challenge", { clubId: rival.clubId });
  world.pass(HOUR);
  const atTheTurn: number[] = [];
  while ((await runReadyJobs(world.runtime)) > 0) {
    if (await world.db.ladderFinish.count()) atTheTurn.push(await world.db.duel.count({ where: { settledAt: null } }));
  }
  expect(atTheTurn[0]).toBe(0);
  const [finish] = (await marta.ask("ladder.record")).seasons;
  expect(finish.trophies).toBe((await marta.ask("ladder.league")).trophies);
});

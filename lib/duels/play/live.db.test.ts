import { expect, test, vi } from "vitest";
import { pack } from "@/lib/match";
import { readFrame } from "@/lib/match/rules/frames";
import { HOUR, MINUTE } from "@/lib/platform/rules/time";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { giantAndMinnow, kickOff } from "@/test/duels";
import { openSidecar } from "@/test/sockets";
import { useWorld, type Person } from "@/test/world";
import { loadMatch } from "./match";

const world = useWorld({ withoutCareers: true });

async function liveDuel() {
  const [attacker, defender] = await giantAndMinnow(world);
  const secret = {
    conditions: [{ type: "minute", from: 1 }],
    action: { type: "instruction", set: { wasteTime: true } },
  };
  await defender.do("match.saveGhostBoard", { rules: [secret] });
  world.pass(HOUR);
  const duelId = await kickOff(world, attacker, defender);
  const look = (person = defender) => person.ask("duel.state", { duelId });

  /** Lets time pass as a running server would, with the pages of these people open. */
  async function wait(milliseconds: number, ...present: Person[]) {
    for (let left = milliseconds; left > 0; left -= 2500) {
      world.pass(Math.min(left, 2500));
      await world.runJobs();
      if (present.length > 0) await Promise.all(present.map((person) => person.do("duel.attend", { duelId })));
    }
  }
  async function nextPassage(...present: Person[]) {
    const { number, resumesIn } = (await look()).passage;
    await wait(Math.max(1, resumesIn), ...present);
    const next = await look();
    expect(next.passage.number).toBeGreaterThan(number);
    return next;
  }
  return { attacker, defender, duelId, look, wait, nextPassage };
}

const rulesRun = ({ played, report }) => (played ?? report).events.filter(({ type }) => type === "ghostRule");

test("two coaches play live, are sent nothing secret, wait 15 seconds at most at a goal, and agree to skip", async () => {
  const { attacker, defender, duelId, look, wait, nextPassage } = await liveDuel();
  const socket = await (await openSidecar(world.runtime))(attacker);
  const both = [attacker, defender];
  const sent = [];
  await expect(attacker.do("duel.call", { duelId, call: { type: "chalk", order: "highPress" } })).rejects.toMatchObject(
    { code: "duel.notInControl" },
  );
  await wait(9_999);
  for (const coach of both) sent.push(await coach.do("duel.join", { duelId, as: "coach" }));

  // Orders given at the same moment both count.
  const { lineup } = (await look()).played.standing.situation;
  sent.push(
    ...(await Promise.all([
      defender.do("duel.order", {
        duelId,
        order: { ...lineup, instructions: { ...lineup.instructions, mentality: "cautious" } },
      }),
      attacker.do("duel.call", { duelId, call: { type: "chalk", order: "highPress" } }),
    ])),
  );
  await expect(attacker.do("duel.order", { duelId, order: lineup })).rejects.toMatchObject({
    code: "match.unknownPlayer",
  });
  expect((await look()).played.standing.situation.lineup.instructions.mentality).toBe("cautious");
  expect((await look(attacker)).played.standing.situation.touchline.orders).toMatchObject([{ order: "highPress" }]);

  await attacker.do("duel.carryOn", { duelId, passage: 0 });
  expect((await look()).passage.resumesIn).toBe(15_001);
  await defender.do("duel.carryOn", { duelId, passage: 0 });
  expect((await look()).passage.resumesIn).toBe(1);

  let seen;
  do {
    seen = await nextPassage(...both);
    const theirs = await look(attacker);
    sent.push(theirs, await attacker.ask("duel.current"), await attacker.ask("duel.list"));
    const lastShown = readFrame(theirs.passage.frames.at(-1)).tick;
    expect(readFrame(theirs.played.standing.frame).tick).toBe(lastShown);
    expect(theirs.played.events.filter(({ tick }) => tick > lastShown)).toEqual([]);
    expect(theirs.result).toBeNull();
  } while (seen.played.standing.stop !== "goal");

  const { number, frames, resumesIn, elapsed } = seen.passage;
  const filmed = (readFrame(frames.at(-1)).tick - readFrame(frames[0]).tick) * 125;
  expect([15_000, 16_200]).toContain(resumesIn + elapsed - filmed);
  await wait(resumesIn - 1, ...both);
  expect((await look()).passage.number).toBe(number);
  await wait(1, ...both);
  expect((await look()).passage.number).toBe(number + 1);
  expect(rulesRun(await look())).toEqual([]);

  await expect(attacker.ask("duel.highlights", { duelId })).rejects.toMatchObject({ code: "match.notOver" });

  // The ground goes on with its life meanwhile.
  await defender.do("ground.upgrade", { kind: "clubhouse" });
  await attacker.do("duel.askForResult", { duelId, wanted: true });
  await world.runJobs();
  expect(await look()).toMatchObject({ result: null, rivalSeat: { wantsResult: true } });
  await defender.do("duel.askForResult", { duelId, wanted: true });
  await world.runJobs();
  const ended = await look();
  expect(ended.result).toMatchObject({ gate: 200, coached: { home: true, away: true } });
  expect(ended.result.shieldHours).toBeGreaterThanOrEqual(4);
  expect(rulesRun(ended)).toHaveLength(1);

  // The replay is the match that was shown, orders and all, and then the rest of it.
  const replay = await attacker.ask("duel.highlights", { duelId });
  expect(replay.isWhole).toBe(true);
  expect(replay.moments.flat()).toEqual(expect.arrayContaining(frames.slice(-40, -16)));
  expect(replay.moments.length).toBeGreaterThan(ended.result.score.away);

  sent.push(replay, await look(attacker));
  await vi.waitFor(() => expect(socket.heard("inbox.notice")).toMatchObject([{ kind: "duelPlayed" }]));
  const { seed } = await world.db.duelMatch.findUniqueOrThrow({ where: { duelId } });
  expect(JSON.stringify([sent, socket.log])).not.toMatch(
    new RegExp(`${seed}|seed|dice|checkpoint|ghostRule|conditions|"cautious`),
  );
});

test("a change made in the middle of a duel waits for a dead ball, uses a stoppage, and leaves the career's eleven alone", async () => {
  const { attacker, defender, duelId, look, wait, nextPassage } = await liveDuel();
  const [both, tactics] = [[attacker, defender], await defender.ask("squad.tactics")];
  // An injury while the order waits would void it.
  const { sheets } = await loadMatch(world.db, duelId);
  const home = { ...sheets.home, players: sheets.home.players.map((player) => ({ ...player, fragility: 0 })) };
  await world.db.duelMatch.update({ where: { duelId }, data: { sheets: pack({ ...sheets, home }) } });
  for (const coach of both) await coach.do("duel.join", { duelId, as: "coach" });
  await wait(10_000, ...both);
  let seen = await nextPassage(...both);
  while (readFrame(seen.played.standing.frame).phase !== "live") seen = await nextPassage(...both);

  const { frame, situation } = seen.played.standing;
  const { lineup, stoppagesLeft } = situation;
  const [offId, onId] = [lineup.eleven[10], lineup.bench[1]];
  const order = {
    ...swapPlayers(lineup, offId, onId),
    instructions: { ...lineup.instructions, mentality: "cautious" },
  };
  await defender.do("duel.order", { duelId, order });
  expect((await look()).played.standing).toMatchObject({ frame, waitingOrder: order, situation: { lineup } });
  expect(JSON.stringify(await look(attacker))).not.toContain('"cautious');

  await world.restart();
  do seen = await nextPassage(...both);
  while (seen.played.standing.waitingOrder);
  const changes = ({ played }) =>
    played.events.filter((event) => event.offId === offId || event.type === "tactics" || event.type === "orderDropped");
  expect(changes(seen)).toMatchObject([
    { type: "substitution", side: "home", offId, onId },
    { type: "tactics", side: "home" },
  ]);
  expect(changes(seen)[0].tick).toBeGreaterThan(readFrame(frame).tick);
  expect(changes(await look(attacker))).toEqual(changes(seen));
  expect(seen.played.standing.situation.lineup.instructions.mentality).toBe("cautious");
  expect(seen.played.standing.situation.stoppagesLeft).toBeLessThan(stoppagesLeft);

  await wait(45_000);
  expect((await defender.ask("duel.highlights", { duelId })).isWhole).toBe(true);
  expect(await defender.ask("squad.tactics")).toEqual(tactics);
});

test("a coach who leaves is replaced by his Ghost Board, and when both have left the rest is played at once", async () => {
  const { attacker, defender, duelId, look, wait, nextPassage } = await liveDuel();
  await defender.do("duel.join", { duelId, as: "coach" });
  await attacker.do("duel.join", { duelId, as: "watcher" });
  await nextPassage(attacker, defender);
  expect((await look(attacker)).rivalSeat).toMatchObject({ coaching: true });

  await wait(20_001, attacker);
  expect((await look(attacker)).rivalSeat).toBeNull();
  let seen = await look();
  while (rulesRun(seen).length === 0 && seen.passage.number < 8) seen = await nextPassage(attacker);
  expect(rulesRun(seen)).toMatchObject([{ side: "home", outcome: "fired" }]);
  await defender.do("duel.attend", { duelId });
  await defender.do("duel.call", { duelId, call: { type: "walk", sector: "attack" } });
  expect(await look(attacker)).toMatchObject({ result: null, rivalSeat: { coaching: true } });

  await wait(45_000);
  expect((await look()).result).toMatchObject({ gate: 200, coached: { home: true, away: false } });
});

test(
  "a live duel goes on from its passage after a restart, and after a long outage ends at its deadline",
  { tags: "race" },
  async () => {
    const { attacker, defender, duelId, look, wait, nextPassage } = await liveDuel();
    const deadline = world.now + 12 * MINUTE;
    await attacker.do("duel.join", { duelId, as: "coach" });
    await wait(10_000, attacker);
    await expect(defender.do("duel.join", { duelId, as: "coach" })).rejects.toMatchObject({ code: "duel.tooLate" });
    await defender.do("duel.join", { duelId, as: "watcher" });
    const before = await nextPassage(attacker);

    world.pass(2 * MINUTE);
    await world.restart();
    await Promise.all([world.runJobs(), attacker.do("duel.attend", { duelId })]);
    const resumed = await look();
    expect(resumed).toMatchObject({ result: null, rivalSeat: { coaching: true } });
    expect(resumed.passage).toMatchObject({
      number: before.passage.number + 1,
      from: before.played.standing.frame,
      elapsed: 0,
    });

    world.pass(2 * HOUR);
    await defender.do("ground.collect");
    const { result, report } = await look();
    expect(report.events.slice(0, resumed.played.events.length)).toEqual(resumed.played.events);
    expect(result).toMatchObject({ gate: 100, coached: { home: false, away: true } });
    expect((await defender.ask("duel.current")).shieldUntil).toBe(deadline + result.shieldHours * HOUR);
  },
);

test("a coach sees a duel out to the end, and it is settled only when its last passage has been shown", async () => {
  const [attacker, defender] = [await world.club(), await world.club()];
  const { duelId } = await attacker.do("duel.friendly", { clubId: defender.clubId });
  await attacker.do("duel.join", { duelId, as: "coach" });
  const look = () => attacker.ask("duel.state", { duelId });
  let seen = await look();
  while (seen.played.standing.stop !== "fullTime") {
    if (seen.played.standing.stop === "prompt")
      await attacker.do("duel.call", { duelId, call: { type: "answer", play: "goWide" } });
    else await attacker.do("duel.carryOn", { duelId, passage: seen.passage.number });
    world.pass((await look()).passage.resumesIn);
    await world.runJobs();
    seen = await look();
  }
  await expect(attacker.do("duel.askForResult", { duelId, wanted: true })).rejects.toMatchObject({ code: "duel.over" });
  world.pass(seen.passage.resumesIn - 1);
  await world.runJobs();
  expect((await look()).result).toBeNull();
  world.pass(1);
  await world.runJobs();
  expect(await look()).toMatchObject({ report: { events: seen.played.events }, result: { coached: { away: true } } });
  expect(JSON.stringify(await defender.ask("duel.state", { duelId }))).not.toContain("goWide");
});

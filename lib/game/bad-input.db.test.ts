import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { MINUTE } from "@/lib/platform/rules/time";
import { enlist, foundAlliance } from "@/test/alliance";
import { example } from "@/test/example";
import { fuzz } from "@/test/fuzz";
import { callApi } from "@/test/http";
import { sealed } from "@/test/market";
import { openSidecar } from "@/test/sockets";
import { seatThree, terms } from "@/test/tables";
import { useWorld } from "@/test/world";

const world = useWorld({ settings: { COMPUTER_CLUBS: "2" } });
const { FUZZ_SEED = "banda", FUZZ_ROUNDS = "1" } = process.env;
const ODD_VALUES = [-5, 0.5, 2 ** 31, 2 ** 53, "5", "", "a\0b", "\uD83D", "x".repeat(300), "constructor", null, [], {}];

/** Copies of `value`, each with one odd value somewhere inside. Only the first item of a list is changed. */
function spoilt(value): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  const keys = Array.isArray(value) ? [0] : Object.keys(value);
  return keys.flatMap((key) =>
    [...ODD_VALUES, ...spoilt(value[key])].map((odd) => Object.assign(structuredClone(value), { [key]: odd })),
  );
}

function requests() {
  const { commands, queries } = world.runtime.game;
  const inputsOf = ({ input }) => {
    const plain = example(input.toJSONSchema({ io: "input" }));
    return [plain, ...spoilt(plain)];
  };
  return [
    ...queries.map((query) => ({
      name: query.name,
      calls: inputsOf(query).map((input) => [`/api/queries/${query.name}?${new URLSearchParams(input)}`]),
    })),
    ...commands.map((command) => ({
      name: command.name,
      calls: inputsOf(command).map((input) => [`/api/commands/${command.name}`, input]),
    })),
  ];
}

test("no odd value in any field of any command or query gives a 500", { timeout: 360_000 }, async () => {
  const club = await world.club();
  await foundAlliance(club);
  const cookie = await club.cookie();
  const failures = [];
  for (const [path, body] of requests().flatMap(({ calls }) => calls)) {
    const { status } = await callApi(world, null, path, body, { cookie });
    if (status >= 500) failures.push(`${path} ${JSON.stringify(body)}`);
  }
  expect(failures).toEqual([]);
});

/** A club in the middle of everything, and the ids of what is around it. */
async function busyClub() {
  const { tableId, turkey: club, coffee: friend, corn: rival } = await seatThree(world);
  const allianceIds = [await foundAlliance(club), await foundAlliance(rival)];
  await enlist(club, friend);
  const { duelId } = await club.do("duel.friendly", { clubId: rival.clubId });
  await club.do("duel.join", { duelId, as: "coach" });
  await rival.do("table.makeOffer", terms(club, { corn: 1 }, { coffee: 1 }));
  await sealed(rival);
  const ids = (rows) => rows.map(({ id }) => id);
  const clubs = ids(await world.db.club.findMany({ orderBy: { name: "asc" } }));
  const sites = [club.clubId, club.clubId, rival.clubId, "arena"];
  const known = {
    ...Object.fromEntries(["clubId", "targetId", "culpritId", "victimId", "otherClubId"].map((name) => [name, clubs])),
    ...Object.fromEntries(
      ["siteId", "groundId", "fromSiteId", "toSiteId", "fromId", "toId"].map((name) => [name, sites]),
    ),
    allianceId: allianceIds,
    tableId: [tableId],
    duelId: [duelId],
    playerId: ids(await world.db.player.findMany({ where: { clubId: club.clubId } })),
    offerId: ids([
      ...(await world.db.marketOffer.findMany()),
      ...(await club.ask("table.state", { tableId })).activeTradeOffers,
    ]),
  };
  return { club, known };
}

/** Each would end the club's part in what the rest need. The first test sends them. */
const WAYS_OUT = [
  "account.signOutEverywhere",
  "alliance.dissolve",
  "alliance.handOver",
  "table.leave",
  "holiday.declare",
];

test(
  "seeded extremes and odd text, with real ids, give no 500 over HTTP or a socket, and break no job",
  { timeout: 360_000 },
  async () => {
    const { club, known } = await busyClub();
    const { commands, queries, moves } = world.runtime.game;
    const random = seededRandom(FUZZ_SEED);
    const schemaOf = ({ input }) => input.toJSONSchema({ io: "input" });
    const drawn = (operation) => fuzz(schemaOf(operation), random, known);
    const failures = [];

    const { socket } = await (await openSidecar(world.runtime))(club);
    const messages = Object.entries(moves).flatMap(([name, move]) => [
      ...[...ODD_VALUES, Buffer.from("bytes"), ...spoilt(example(schemaOf(move)))].map((input) => [name, input]),
      ...Array.from({ length: 5 * Number(FUZZ_ROUNDS) }, () => [name, drawn(move)]),
    ]);
    for (const [name, input] of [...messages, ...["", "__proto__", "a\0b", "{", 5].map((odd) => [odd, {}])]) {
      const reply = await socket.emitWithAck(name, input);
      if (!reply.ok && reply.error.code === "common.internal") failures.push(`${name} ${JSON.stringify(input)}`);
    }

    const cookie = await club.cookie();
    const carriedOut = new Set();
    const staying = commands.filter(({ name }) => !WAYS_OUT.includes(name));
    for (const operation of random.shuffle(
      Array(Number(FUZZ_ROUNDS))
        .fill([...staying, ...queries])
        .flat(),
    )) {
      const input = drawn(operation);
      const [path, body] = staying.includes(operation)
        ? [`/api/commands/${operation.name}`, input]
        : [`/api/queries/${operation.name}?${new URLSearchParams(input)}`];
      const { status } = await callApi(world, null, path, body, { cookie });
      if (status >= 500) failures.push(`${path} ${JSON.stringify(body)}`);
      if (status < 300 && body) carriedOut.add(operation.name);
    }
    world.pass(MINUTE);
    await world.runJobs();

    expect(failures).toEqual([]);
    expect(await world.db.job.findMany({ where: { attempts: { gt: 0 } } })).toEqual([]);
    // Input that is all turned away at the door would prove nothing.
    expect(carriedOut.size).toBeGreaterThan(15);
  },
);

test("a visitor can sign up or recover a password, and do nothing else", async () => {
  const open = [];
  for (const { name, calls } of requests()) {
    if ((await callApi(world, null, ...calls[0])).status !== 401) open.push(name);
  }
  expect(open).toEqual(["account.link", "account.create", "account.askForReset", "account.resetPassword"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { reader } from "@/lib/platform/context";
import { HOUR } from "@/lib/platform/rules/time";
import { bareClubs, foundAlliance } from "@/test/alliance";
import { AllianceModel } from "@/test/alliance-model";
import { useWorld } from "@/test/world";
import { footingBetween } from ".";

const world = useWorld();
const [ALLIANCES, CLUBS, STEPS] = [7, 16, 90];
const pick = (list, number) => list[number % list.length];
const outcomeOf = (request) =>
  request.then(
    () => "ok",
    (error) => error.code?.split(".")[1] ?? Promise.reject(error),
  );

/** A world of several alliances beside its model. The first is the largest, and has every treaty that it may but one. */
async function setUp() {
  const [model, people, start] = [new AllianceModel(CLUBS), await bareClubs(world, CLUBS), world.now];
  const jarlOf = (allianceId) => people[model.membersOf(allianceId)[0]];
  const pass = (milliseconds) => {
    world.pass(milliseconds);
    model.now += milliseconds;
  };

  // Each does the same in the game and in the model, and gives both outcomes.
  const actions = {
    async found({ outsider }) {
      const founding = foundAlliance(people[outsider]);
      const [real, expected] = [await outcomeOf(founding), model.mayFound(outsider)];
      if (real === "ok") model.seat(outsider, await founding, "jarl");
      pass(1);
      return [real, expected];
    },
    async join({ outsider, us: allianceId, role, flip }) {
      if (model.clubs[outsider].alliance) return undefined;
      const [jarl, club] = [jarlOf(allianceId), people[outsider]];
      const invite = () =>
        jarl.do("alliance.invite", { ...club, role }).then(() => club.do("alliance.acceptInvitation", { allianceId }));
      const apply = () =>
        club.do("alliance.apply", { allianceId }).then(() => jarl.do("alliance.acceptApplication", { ...club, role }));
      const waiting = model.now < model.clubs[outsider].mayJoinAt;
      const outcomes = [
        await outcomeOf(flip ? invite() : apply()),
        !flip && waiting ? "cooldown" : model.join(outsider, allianceId, role),
      ];
      if (outcomes[0] !== "ok")
        await outcomeOf(
          flip
            ? club.do("alliance.declineInvitation", { allianceId })
            : club.do("alliance.withdrawApplication", { allianceId }),
        );
      pass(1);
      return outcomes;
    },
    setRole: async ({ actor, mate, role }) => [
      await outcomeOf(people[actor].do("alliance.setRole", { ...people[mate], role })),
      model.setRole(actor, mate, role),
    ],
    expel: async ({ actor, mate }) => [
      await outcomeOf(people[actor].do("alliance.expel", people[mate])),
      model.expel(actor, mate),
    ],
    leave: async ({ mate }) => [await outcomeOf(people[mate].do("alliance.leave")), model.leave(mate)],
    dissolve: async ({ mate }) => [await outcomeOf(people[mate].do("alliance.dissolve")), model.dissolve(mate)],
    async agree({ actor, us, them, kind }) {
      const accept = () => jarlOf(them).do("alliance.acceptProposal", { allianceId: us, kind });
      const real = await outcomeOf(people[actor].do("alliance.propose", { allianceId: them, kind }).then(accept));
      if (real === "atLimit") await outcomeOf(jarlOf(them).do("alliance.rejectProposal", { allianceId: us }));
      return [real, model.agree(actor, them, kind)];
    },
    giveNotice: async ({ actor, them }) => [
      await outcomeOf(people[actor].do("alliance.giveNotice", { allianceId: them })),
      model.giveNotice(actor, them),
    ],
    declareWar: async ({ actor, them }) => [
      await outcomeOf(people[actor].do("alliance.declareWar", { allianceId: them })),
      model.declareWar(actor, them),
    ],
    // The clock stops on a deadline or just short of it, and the worker is often late.
    wait: async ({ hours }) => pass(hours * HOUR),
    waitForDeadline: async ({ flip }) => pass(model.nextDeadline - model.now - Number(flip)),
    work: () => world.runJobs(),
  };

  async function compare({ us, outsider, mate, them }) {
    const members = await world.db.allianceMember.findMany({
      where: { clubId: { in: people.map(({ clubId }) => clubId) } },
    });
    const seats = people.map(({ clubId }) => members.find((member) => member.clubId === clubId));
    expect(seats.map((seat) => [seat?.allianceId, seat?.role])).toEqual(
      model.clubs.map(({ alliance, role }) => [alliance, role]),
    );

    const other = outsider % 2 ? outsider : (model.membersOf(them)[0] ?? outsider);
    const { attack, reinforce } = await footingBetween(reader(world.runtime), {
      clubId: people[mate].clubId,
      targetId: people[other].clubId,
    });
    expect({ attack: attack.allowed, reinforce: reinforce.allowed }).toEqual(model.footing(mate, other));

    if (!model.alliances.includes(us)) return;
    const { relations } = await jarlOf(us).ask("alliance.diplomacy");
    for (const id of model.alliances.filter((one) => one !== us)) {
      const { stance = "neutral", notice, war } = relations.find(({ alliance }) => alliance.id === id) ?? {};
      const clocks = { treatyEndsAt: (notice?.endsAt ?? Infinity) - start, warAt: (war?.startsAt ?? Infinity) - start };
      expect({ stance, ...clocks }).toEqual({ stance: model.stance(us, id), ...model.clocks(us, id) });
    }
  }

  for (let outsider = 0; outsider < ALLIANCES; outsider++) await actions.found({ outsider });
  const [us, ...others] = model.alliances;
  for (const [index, role] of ["thane", "thane", "thane", "hirdman", "karl"].entries())
    await actions.join({ outsider: ALLIANCES + index, us, role });
  return { model, actions, compare, us, others };
}

const OFTEN = {
  agree: 9,
  giveNotice: 4,
  declareWar: 4,
  join: 5,
  setRole: 5,
  expel: 1,
  leave: 2,
  dissolve: 1,
  found: 3,
  wait: 1,
  waitForDeadline: 4,
  work: 1,
};

const step = fc.record({
  action: fc.constantFrom(...Object.entries(OFTEN).flatMap(([action, times]) => Array(times).fill(action))),
  // Small numbers come up most, so that the same few alliances and clubs meet again.
  dice: fc.tuple(...Array(5).fill(fc.oneof(fc.nat(1), fc.nat(CLUBS)))),
  role: fc.constantFrom("thane", "thane", "hirdman", "karl"),
  kind: fc.constantFrom("ally", "ally", "pact", "pact", "peace"),
  hours: fc.integer({ min: 1, max: 30 }),
  flip: fc.boolean(),
});

/** Says who and whom the dice mean, as things stand. */
function cast(model, { dice, ...rest }) {
  const us = pick(model.alliances, dice[0]);
  const them = pick(model.alliances, dice[0] + dice[1] + 1);
  const outsiders = model
    .membersOf(undefined)
    .sort((one, other) => model.clubs[other].mayJoinAt - model.clubs[one].mayJoinAt);
  const members = model.membersOf(us);
  return {
    ...rest,
    us,
    them,
    actor: pick(members, dice[2]),
    mate: pick(members.toReversed(), dice[3]),
    outsider: pick(outsiders, dice[4]) ?? 0,
  };
}

test("random actions and clock moves on several alliances never break a cap, a cooldown or a notice", async () => {
  const met = new Set();
  const property = fc.asyncProperty(
    fc.constantFrom("ally", "pact"),
    fc.array(step, { maxLength: STEPS, size: "max" }),
    async (kind, steps) => {
      await world.db.job.deleteMany();
      const { model, actions, compare, us, others } = await setUp();
      for (const them of others.slice(kind === "ally" ? -3 : -5)) await actions.agree({ actor: 0, us, them, kind });
      for (const drawn of steps) {
        if (model.alliances.length === 0) return;
        const scene = cast(model, drawn);
        const [real, expected] = (await actions[scene.action](scene)) ?? [];
        expect(real, scene.action).toBe(expected);
        met.add(`${scene.action} ${real}`).add(`${scene.kind} ${real}`);
        await compare(scene);
      }
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.MODEL_SEED ?? 6),
    numRuns: Number(process.env.MODEL_RUNS ?? 4),
    unbiased: true,
  });
  const limits = [
    "ally atLimit",
    "pact atLimit",
    "setRole rankFull",
    "join rankFull",
    "join cooldown",
    "found cooldown",
  ];
  const deeds = ["giveNotice ok", "declareWar ok", "peace ok", "leave ok", "expel ok", "dissolve ok"];
  expect(
    [...limits, ...deeds].filter((wanted) => !met.has(wanted)),
    "what the runs never came upon",
  ).toEqual([]);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { reader } from "@/lib/platform/context";
import { HOUR } from "@/lib/platform/rules/time";
import { bareClubs, foundAlliance } from "@/test/alliance";
import { AllianceModel } from "@/test/alliance-model";
import { useWorld } from "@/test/world";
import { footingBetween } from ".";

const world = useWorld();
const [ALLIANCES, CLUBS, STEPS] = [9, 17, 80];
const pick = (list, number) => list[number % list.length];
const outcomeOf = (request) =>
  request.then(
    () => "ok",
    (error) => error.code?.split(".")[1] ?? Promise.reject(error),
  );

/** A world of several alliances beside its model. The first is the largest, with all the Thanes and treaties it may have. */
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
  for (const [index, them] of others.entries())
    await actions.agree({ actor: 0, us, them, kind: index < 3 ? "ally" : "pact" });
  return { model, actions, compare };
}

const OFTEN = {
  agree: 8,
  giveNotice: 6,
  declareWar: 4,
  join: 5,
  setRole: 4,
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
  // Half are 0, so that the first alliance and its Jarl, who are up against the limits, do the most.
  dice: fc.tuple(...Array(5).fill(fc.oneof(fc.constant(0), fc.nat(CLUBS)))),
  role: fc.constantFrom("thane", "thane", "hirdman", "karl"),
  kind: fc.constantFrom("ally", "ally", "pact", "pact", "peace"),
  hours: fc.integer({ min: 1, max: 30 }),
  flip: fc.boolean(),
  followUp: fc.boolean(),
});

/** Says who and whom the dice mean, as things stand. */
function cast(model, { dice, followUp, ...rest }) {
  const us = pick(model.alliances, dice[0]);
  // Half the time it is a treaty partner, past or present, since that is where the notices are.
  const partners = model.alliances.filter((other) => other !== us && model.haveHadTreaty(us, other));
  const them = (followUp && pick(partners, dice[1])) || pick(model.alliances, dice[0] + dice[1] + 1);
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
  const property = fc.asyncProperty(fc.array(step, { minLength: STEPS, maxLength: STEPS }), async (steps) => {
    await world.db.job.deleteMany();
    const { model, actions, compare } = await setUp();
    for (const drawn of steps) {
      if (model.alliances.length === 0) return;
      const scene = cast(model, drawn);
      const formerAlly = model.wereAlliesLately(scene.us, scene.them);
      const [real, expected] = (await actions[scene.action](scene)) ?? [];
      expect(real, scene.action).toBe(expected);
      met.add(`${scene.action} ${real}`).add(`${scene.kind} ${real}`);
      if (formerAlly && real === "ok") met.add(`${scene.action} on a former ally`);
      await compare(scene);
    }
  });
  await fc.assert(property, {
    seed: Number(process.env.MODEL_SEED ?? 7),
    numRuns: Number(process.env.MODEL_RUNS ?? 3),
    unbiased: true,
    endOnFailure: true,
  });
  const limits = [
    "ally atLimit",
    "pact atLimit",
    "setRole rankFull",
    "join rankFull",
    "join cooldown",
    "found cooldown",
  ];
  const deeds = [
    "giveNotice ok",
    "declareWar on a former ally",
    "declareWar ok",
    "peace ok",
    "leave ok",
    "expel ok",
    "dissolve ok",
  ];
  expect(
    [...limits, ...deeds].filter((wanted) => !met.has(wanted)),
    "what the runs never came upon",
  ).toEqual([]);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});

import { authority, board, grant, money, mood, promise } from "../effects";
import { scene } from "../graph";
import { anyone, inLeague, weakest } from "../triggers";

export const PROMISES_SCENES = {
  veteranMinutes: scene({
    moment: "weekStart",
    place: "pitch",
    chance: 0.3,
    when: inLeague(3, 18),
    roles: { a: anyone((man) => man.age >= 30 && !man.isStarter) },
    nodes: {
      start: { say: ["a"], choices: ["honest", "promise", "coach"] },
      honest: { say: ["a"], effects: [mood("a", -6, "playingTime"), authority("a", 3)] },
      promise: { say: ["a"], effects: [mood("a", 8, "playingTime"), promise("minutes", "a")] },
      coach: { odds: 0.5, won: "proud", lost: "insulted" },
      proud: { say: ["a"], effects: [mood("a", 8, "training"), authority("squad", 1)] },
      insulted: { say: ["a"], effects: [mood("a", -10, "playingTime"), authority("a", -6)] },
    },
  }),
  minutesKept: scene({
    moment: "promise",
    place: "pitch",
    nodes: {
      start: { say: ["a"], effects: [mood("a", 10, "playingTime"), authority("a", 10), authority("squad", 2)] },
    },
  }),
  minutesBroken: scene({
    moment: "promise",
    place: "dressingRoom",
    nodes: {
      start: {
        say: ["a"],
        effects: [mood("a", -15, "playingTime"), authority("a", -15), authority("squad", -3)],
        choices: ["sorry", "shrug"],
      },
      sorry: { say: ["a"], effects: [mood("a", 5, "playingTime"), authority("squad", -1)] },
      shrug: { say: ["narrator"], effects: [authority("a", -5), authority("squad", 1)] },
    },
  }),
  nephew: scene({
    moment: "weekStart",
    place: "bar",
    chance: 0.25,
    when: inLeague(2, 14),
    roles: { a: weakest },
    nodes: {
      start: { say: ["sponsor", "sponsor"], choices: ["refuse", "deal"] },
      refuse: { say: ["sponsor"], effects: [board(-3), authority("squad", 3)] },
      deal: { say: ["sponsor"], effects: [authority("squad", -3), promise("nephew", "a")] },
    },
  }),
  nephewKept: scene({
    moment: "promise",
    place: "bar",
    nodes: {
      start: { say: ["sponsor"], effects: [grant(50), board(3)] },
    },
  }),
  nephewBroken: scene({
    moment: "promise",
    place: "office",
    nodes: {
      start: { say: ["president"], effects: [board(-7), money(-100)] },
    },
  }),
  winKept: scene({
    moment: "promise",
    place: "bar",
    nodes: {
      start: { say: ["barman"], effects: [board(4), authority("squad", 3)] },
    },
  }),
  winBroken: scene({
    moment: "promise",
    place: "bar",
    nodes: {
      start: { say: ["barman"], effects: [board(-7), authority("squad", -3)] },
    },
  }),
  promotionKept: scene({
    moment: "promise",
    place: "office",
    nodes: {
      start: { say: ["president"], effects: [board(10), authority("squad", 5)] },
    },
  }),
  promotionBroken: scene({
    moment: "promise",
    place: "office",
    nodes: {
      start: { say: ["president"], effects: [board(-14)] },
    },
  }),
};

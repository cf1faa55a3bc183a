import { authority, board, compensate, fee, grant, money, mood } from "../effects";
import { scene } from "../graph";
import { anyone } from "../triggers";

export const MONEY_SCENES = {
  lateFees: scene({
    moment: "weekStart",
    place: "office",
    chance: 0.6,
    every: 8,
    roles: { a: anyone((man) => man.monthsLate >= 3) },
    nodes: {
      start: { say: ["delegate", "a"], choices: ["spread", "chase", "waive"] },
      spread: { say: ["delegate"], effects: [fee("spread", "a")] },
      chase: { say: ["a"], effects: [fee("chase", "a")] },
      waive: { say: ["narrator"], effects: [fee("waive", "a")] },
    },
  }),
  petrolMoney: scene({
    moment: "weekStart",
    place: "pitch",
    chance: 0.4,
    every: 12,
    roles: { a: anyone((man) => man.isUnpaid) },
    nodes: {
      start: { say: ["a"], choices: ["no", "pay"] },
      no: { say: ["a"], effects: [mood("a", -6), authority("squad", 1)] },
      pay: { say: ["a"], effects: [compensate("a"), mood("a", 6)] },
    },
  }),
  inTheRed: scene({
    moment: "weekStart",
    place: "office",
    every: 10,
    when: (now) => now.clubBalance < 0,
    nodes: {
      start: { say: ["treasurer"], choices: ["raffle", "president"] },
      raffle: { say: ["narrator"], effects: [money(250), mood("squad", -4)] },
      president: { say: ["president"], effects: [money(400), board(-6)] },
    },
  }),
  overBudget: scene({
    moment: "weekStart",
    place: "office",
    every: 12,
    when: (now) => now.isOverBudget,
    nodes: {
      start: { say: ["treasurer"], choices: ["sorry", "plead"] },
      sorry: { say: ["treasurer"] },
      plead: { say: ["president"], effects: [grant(50), board(-8)] },
    },
  }),
  lottery: scene({
    moment: "weekStart",
    place: "bar",
    when: (now) => now.date.slice(5, 7) === "12",
    every: 20,
    nodes: {
      start: { say: ["treasurer"], choices: ["few", "all", "none"] },
      few: { say: ["treasurer"], effects: [money(100), mood("squad", -1)] },
      all: { say: ["narrator"], effects: [money(300), mood("squad", -5)] },
      none: { say: ["treasurer"], effects: [mood("squad", 3), board(-3)] },
    },
  }),
};

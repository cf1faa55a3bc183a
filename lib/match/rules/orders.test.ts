import { expect, test } from "vitest";
import { DEFAULT_INSTRUCTIONS } from "@/lib/squad/rules/instructions";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { orderProblem, type Order, type OrderProblem, type Situation } from "./orders";

const lineup: Order = {
  formation: "4-4-2",
  eleven: [..."abcdefghijk"],
  bench: [..."xyz"],
  instructions: DEFAULT_INSTRUCTIONS,
  duties: { captain: "b", penalties: "j", freeKicks: "g", corners: "g" },
};
const usual = { lineup, sentOff: ["k"], injured: ["z"], stoppagesLeft: 1, changesAreFree: false };
const swap = (one: string, other: string) => swapPlayers(lineup, one, other);

test.each<[string, Order, Partial<Situation>, OrderProblem | null]>([
  ["a substitution is allowed", swap("e", "x"), {}, null],
  ["the empty place can be moved", swap("k", "c"), { stoppagesLeft: 0 }, null],
  ["a hurt man's place can be filled", swap("e", "x"), { injured: ["e"] }, null],
  ["a free change needs no stoppage", swap("e", "x"), { stoppagesLeft: 0, changesAreFree: true }, null],
  ["a fourth stoppage is refused", swap("e", "x"), { stoppagesLeft: 0 }, { code: "noStoppagesLeft" }],
  ["a man sent off cannot be replaced", swap("k", "x"), {}, { code: "sentOff", playerId: "k" }],
  ["a hurt man cannot come back", swap("e", "z"), {}, { code: "injured", playerId: "z" }],
  ["the goal cannot be left empty", swap("a", "k"), {}, { code: "noKeeper" }],
  ["a stranger cannot play", swap("e", "q"), {}, { code: "unknownPlayer", playerId: "q" }],
  ["nobody plays twice", { ...lineup, eleven: lineup.eleven.with(4, "d") }, {}, { code: "pickedTwice", playerId: "d" }],
  ["nobody leaves the bench for home", { ...lineup, bench: [..."xz"] }, {}, { code: "missingPlayer", playerId: "y" }],
  [
    "a substitute takes no corners",
    { ...lineup, duties: { ...lineup.duties, corners: "x" } },
    {},
    { code: "dutyOffPitch", playerId: "x" },
  ],
])("%s", (_, order, situation, problem) => {
  expect(orderProblem({ ...usual, ...situation }, order)).toEqual(problem);
});

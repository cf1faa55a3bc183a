import { authority, board, money, mood, promise } from "../effects";
import { scene } from "../graph";
import { best, character, wentUp } from "../triggers";

export const BOARD_SCENES = {
  warning: scene({
    moment: "any",
    place: "office",
    when: (now) => now.board === "warned",
    every: 12,
    nodes: {
      start: { say: ["president"], choices: ["own", "players", "win"] },
      own: { say: ["president"], effects: [authority("squad", 3), board(-1)] },
      players: { say: ["president"], effects: [board(4), authority("squad", -5), mood("squad", -3)] },
      win: { say: ["president"], effects: [board(3), promise("win")] },
    },
  }),
  ultimatum: scene({
    moment: "any",
    place: "office",
    when: (now) => now.board === "ultimatum",
    nodes: {
      start: { say: ["president", "delegate"], choices: ["tell", "hide"] },
      tell: { say: ["narrator"], effects: [mood("squad", 4), authority("squad", -2)] },
      hide: { say: ["delegate"], effects: [authority("squad", 3), mood("squad", -2)] },
    },
  }),
  reprieve: scene({
    moment: "any",
    place: "bar",
    when: (now) => now.board === "reprieved",
    nodes: {
      start: { say: ["president"], choices: ["thanks", "dinner"] },
      thanks: { say: ["narrator"], effects: [mood("squad", 3), authority("squad", -1)] },
      dinner: { say: ["barman"], effects: [mood("squad", 6), board(-3)] },
    },
  }),
  sacked: scene({
    moment: "any",
    place: "office",
    when: (now) => now.board === "sacked",
    nodes: {
      start: { say: ["president", "delegate"], choices: ["goodbye", "slam"] },
      goodbye: { say: ["narrator"], effects: [mood("squad", 3)] },
      slam: { say: ["narrator"], effects: [money(-60), mood("squad", 5, "results")] },
    },
  }),
  promotionNight: scene({
    moment: "seasonEnd",
    place: "bar",
    when: wentUp,
    nodes: {
      start: { say: ["narrator", "president"], choices: ["speech", "fountain"] },
      speech: { say: ["barman"], effects: [authority("squad", 5), money(-80)] },
      fountain: { say: ["president"], effects: [mood("squad", 8), board(-4)] },
    },
  }),
  relegation: scene({
    moment: "seasonEnd",
    place: "dressingRoom",
    when: (now) => now.finish === "relegated",
    nodes: {
      start: { say: ["groundsman"], choices: ["mine", "theirs"] },
      mine: { say: ["narrator"], effects: [mood("squad", 5, "results"), board(-3)] },
      theirs: { say: ["narrator"], effects: [authority("squad", 4), mood("squad", -4)] },
    },
  }),
  seasonDinner: scene({
    moment: "seasonEnd",
    place: "bar",
    when: (now) => now.finish === "stayed",
    roles: { a: best, b: character("grafter", "professional") },
    nodes: {
      start: { say: ["barman"], choices: ["grafter", "star"] },
      grafter: { say: ["b"], effects: [mood("b", 12), mood("squad", 2), mood("a", -8)] },
      star: { say: ["a"], effects: [mood("a", 12), authority("a", 6), mood("b", -6)] },
    },
  }),
};

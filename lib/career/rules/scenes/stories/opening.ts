import { authority, board, grant, money, mood, promise, tire } from "../effects";
import { scene } from "../graph";
import { character } from "../triggers";

export const OPENING_SCENES = {
  welcome: scene({
    moment: "seasonStart",
    place: "office",
    when: (now) => now.seasonsPlayed === 0,
    nodes: {
      start: { say: ["president", "president"], choices: ["work", "promise", "money"] },
      work: { say: ["president"] },
      promise: { say: ["president"], effects: [board(8), promise("promotion")] },
      money: { say: ["president"], effects: [grant(50), board(-8)] },
    },
  }),
  newCoach: scene({
    moment: "seasonStart",
    place: "office",
    when: (now) => now.isNewCoach && now.seasonsPlayed > 0,
    nodes: {
      start: { say: ["president"], choices: ["defend", "blame"] },
      defend: { say: ["president"], effects: [mood("squad", 3), board(-3)] },
      blame: { say: ["narrator"], effects: [board(5), authority("squad", -3)] },
    },
  }),
  newSeason: scene({
    moment: "seasonStart",
    place: "office",
    when: (now) => !now.isNewCoach && now.seasonsPlayed > 0,
    nodes: {
      start: { say: ["president"], choices: ["steady", "promise", "camp"] },
      steady: { say: ["president"] },
      promise: { say: ["president"], effects: [board(8), promise("promotion")] },
      camp: { say: ["narrator"], effects: [money(-150), mood("squad", 5), tire("squad", 8)] },
    },
  }),
  // It waits for the second week, so that a newcomer reaches the first match sooner.
  staff: scene({
    moment: "weekStart",
    place: "bar",
    when: (now) => now.seasonsPlayed === 0 && now.kind === "friendly",
    every: Infinity,
    nodes: {
      start: { say: ["delegate", "assistant", "physio", "keeperCoach"], choices: ["listen", "round", "rules"] },
      listen: { say: ["delegate"] },
      round: { say: ["barman"], effects: [money(-40), mood("squad", 2)] },
      rules: { say: ["delegate"], effects: [authority("squad", 2), mood("squad", -1)] },
    },
  }),
  firstTalk: scene({
    moment: "seasonStart",
    place: "dressingRoom",
    when: (now) => now.isNewCoach,
    roles: { a: character("leader", "veteran"), b: character("partyAnimal", "lazy") },
    nodes: {
      start: { say: ["narrator", "a"], choices: ["together", "discipline", "ambition", "fun"] },
      together: { say: ["b"], effects: [mood("squad", 3), authority("squad", -1)] },
      discipline: { say: ["b"], effects: [authority("squad", 5), mood("squad", -3, "training")] },
      ambition: { say: ["narrator"], effects: [mood("squad", 4, "results"), authority("squad", 2), tire("squad", 10)] },
      fun: { say: ["b"], effects: [mood("squad", 6, "training"), authority("squad", -4)] },
    },
  }),
};

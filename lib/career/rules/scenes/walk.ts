import { maxBy, sum } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { enter } from "./apply";
import { SCENES } from "./catalogue";
import type { Effect } from "./effects";
import { beatOf, nodeOf, type Scene } from "./graph";
import type { Showing, Stage } from "./story";

/** The one answer to a scene that asks nothing. */
export const END = "end";

export function choicesAt({ sceneId, path }: Showing): readonly string[] {
  return beatOf(SCENES[sceneId], path.at(-1)?.beat ?? "start").choices ?? [END];
}

/** Names one point in one showing, so that an answer can never land on a later question. */
export function keyOf({ serial, path }: Showing): string {
  return `${serial}-${path.length}`;
}

/** Answers the scene on stage with one of `choicesAt`. */
export function choose(stage: Stage, choice: string, random: Random): Stage {
  const [current, ...later] = stage.story.waiting;
  if (!current) return stage;
  if (choice === END) return { ...stage, story: { ...stage.story, waiting: later, finished: current } };

  const graph = SCENES[current.sceneId];
  const node = nodeOf(graph, choice);
  const beat = "odds" in node ? (random.chance(node.odds) ? node.won : node.lost) : choice;
  const showing = { ...current, path: [...current.path, { choice, beat }] };
  const place = beatOf(graph, beat).choices ? { waiting: [showing, ...later] } : { waiting: later, finished: showing };
  return enter({ ...stage, story: { ...stage.story, ...place } }, showing, beat, random);
}

const ONE_MAN_IN_THE_SQUAD = 0.1;

/** How much a choice is likely to raise one feeling, over the whole squad. */
function lift(graph: Scene, choice: string, feeling: Effect["type"]): number {
  const node = nodeOf(graph, choice);
  if ("odds" in node)
    return node.odds * lift(graph, node.won, feeling) + (1 - node.odds) * lift(graph, node.lost, feeling);
  return (node.effects ?? []).reduce((total, effect) => {
    if (effect.type !== feeling || !("by" in effect && "who" in effect)) return total;
    return total + effect.by * (effect.who === "squad" ? 1 : ONE_MAN_IN_THE_SQUAD);
  }, 0);
}

/** What each kind of coach looks for in an answer. The assistant has no views, so he takes the first. */
const TASTES = {
  assistant: { mood: 0, authority: 0, fatigue: 0 },
  careful: { mood: 1.25, authority: 1, fatigue: -0.5 },
  harsh: { mood: -2, authority: 1, fatigue: 1 },
} as const;
const FEELINGS = ["mood", "authority", "fatigue"] as const;

/** Answers every waiting scene as that kind of coach would. Between equals, the earlier choice wins. */
export function answerAll(stage: Stage, coach: keyof typeof TASTES, random: Random): Stage {
  const [showing] = stage.story.waiting;
  if (!showing) return stage;
  const taste = (choice: string): number =>
    sum(FEELINGS.map((feeling) => TASTES[coach][feeling] * lift(SCENES[showing.sceneId], choice, feeling)));
  const favourite = maxBy(choicesAt(showing), taste);
  return answerAll(choose(stage, favourite, random), coach, random);
}

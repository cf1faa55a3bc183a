import type { Random } from "@/lib/platform/rules/random";
import { enter } from "./apply";
import { SCENES } from "./catalogue";
import { beatOf, nodeOf } from "./graph";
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

/** The assistant has no views, so he takes the first answer. */
export const firstAnswer = (showing: Showing): string => choicesAt(showing)[0] ?? END;

export function answerAll(stage: Stage, answer: (showing: Showing) => string, random: Random): Stage {
  const [showing] = stage.story.waiting;
  return showing ? answerAll(choose(stage, answer(showing), random), answer, random) : stage;
}

import type { Speaker } from "./cast";
import { SCENES } from "./catalogue";
import type { Effect } from "./effects";
import { beatOf, nodeOf, type Place } from "./graph";
import type { Showing } from "./story";
import { choicesAt, END, keyOf } from "./walk";

interface Passage {
  /** The answer that led here. */
  readonly choice: string | null;
  readonly beat: string;
  readonly say: readonly Speaker[];
  readonly effects: readonly Effect[];
}

interface Choice {
  readonly id: string;
  readonly isGamble: boolean;
  readonly terms: readonly Effect[];
}

export interface SceneView extends Omit<Showing, "path"> {
  readonly key: string;
  readonly place: Place;
  readonly passages: readonly Passage[];
  readonly choices: readonly Choice[];
}

/** How people will take an answer is learnt by giving it. Its price and its promises are told beforehand. */
const TOLD_FIRST: readonly Effect["type"][] = ["money", "grant", "away", "promise", "compensate"];

export function viewOf(showing: Showing, state: "open" | "over"): SceneView {
  const { serial, sceneId, actors, details, path } = showing;
  const graph = SCENES[sceneId];
  const passages = [{ choice: null, beat: "start" }, ...path].map(({ choice, beat }) => {
    const { say, effects = [] } = beatOf(graph, beat);
    return { choice, beat, say, effects };
  });
  const choices = (state === "open" ? choicesAt(showing) : []).map((id) => {
    const node = id === END ? { say: [] } : nodeOf(graph, id);
    const effects = "effects" in node ? (node.effects ?? []) : [];
    return { id, isGamble: "odds" in node, terms: effects.filter(({ type }) => TOLD_FIRST.includes(type)) };
  });
  return { serial, sceneId, actors, details, key: keyOf(showing), place: graph.place, passages, choices };
}

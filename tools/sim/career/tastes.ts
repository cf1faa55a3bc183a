import { SCENES } from "@/lib/career/rules/scenes/catalogue";
import { nodeOf, type Scene } from "@/lib/career/rules/scenes/graph";
import type { Showing } from "@/lib/career/rules/scenes/story";
import { choicesAt, END } from "@/lib/career/rules/scenes/walk";
import { maxBy, sumBy } from "@/lib/platform/rules/numbers";

const FEELINGS = ["mood", "authority", "fatigue"] as const;
type Feeling = (typeof FEELINGS)[number];

const ONE_MAN_IN_THE_SQUAD = 0.1;

/** How much a choice is likely to raise one feeling, over the whole squad. */
function lift(graph: Scene, choice: string, feeling: Feeling): number {
  if (choice === END) return 0;
  const node = nodeOf(graph, choice);
  if ("odds" in node)
    return node.odds * lift(graph, node.won, feeling) + (1 - node.odds) * lift(graph, node.lost, feeling);
  return sumBy(node.effects ?? [], (effect) => {
    if (effect.type !== feeling || !("by" in effect && "who" in effect)) return 0;
    return effect.by * (effect.who === "squad" ? 1 : ONE_MAN_IN_THE_SQUAD);
  });
}

/** Answers a scene as a coach would who values each feeling this much. Between equals, the earlier choice wins. */
export function byTaste(taste: Record<Feeling, number>): (showing: Showing) => string {
  return (showing) =>
    maxBy(choicesAt(showing), (choice) =>
      sumBy(FEELINGS, (feeling) => taste[feeling] * lift(SCENES[showing.sceneId], choice, feeling)),
    );
}

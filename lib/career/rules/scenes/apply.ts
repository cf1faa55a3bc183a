import type { Random } from "@/lib/platform/rules/random";
import { applyEffect } from "@/lib/squad/rules/effects";
import type { FeelingReason } from "@/lib/squad/rules/life";
import { choosePayer } from "../books/budget";
import { handleArrears } from "../books/fees";
import { post } from "../books/finances";
import { PROMISE_TERMS } from "./balance";
import { SCENES } from "./catalogue";
import type { Effect } from "./effects";
import { beatOf } from "./graph";
import type { Showing, Stage } from "./story";

function reasonFor({ sceneId }: Showing): FeelingReason {
  if (SCENES[sceneId].moment !== "promise") return "coachWord";
  return sceneId.endsWith("Kept") ? "promiseKept" : "promiseBroken";
}

function apply(stage: Stage, effect: Effect, showing: Showing, random: Random): Stage {
  const { squad, books, story } = stage;
  const who = "who" in effect ? effect.who : undefined;
  const player = who && who !== "squad" ? showing.actors[who] : undefined;
  const playerId = player?.id ?? "";
  const touch = (change: Parameters<typeof applyEffect>[2]): Stage => ({
    ...stage,
    squad: applyEffect(squad, who === "squad" ? "everyone" : [playerId], change),
  });
  switch (effect.type) {
    case "mood":
      return touch({ happiness: { part: effect.part, change: effect.by, reason: reasonFor(showing) } });
    case "authority":
    case "fatigue":
      return touch({ [effect.type]: effect.by });
    case "away":
      return touch({ weeksAway: 1 });
    case "compensate":
      return { ...stage, books: choosePayer(books, playerId, "budget") };
    case "fee":
      return { ...stage, ...handleArrears({ squad, books }, playerId, effect.action, random) };
    case "money":
      return { ...stage, books: post(books, "sundries", effect.by) };
    case "grant":
      return { ...stage, books: { ...books, grant: { ...books.grant, extra: books.grant.extra + effect.by } } };
    case "board":
      return { ...stage, confidence: stage.confidence + effect.by };
    case "promise": {
      const { kind } = effect;
      // Once the list is out, it is too late to give him a game this week.
      const isExcused = SCENES[showing.sceneId].moment === "afterCallUp";
      const others = story.promises.filter((made) => made.kind !== kind || made.player?.id !== player?.id);
      return {
        ...stage,
        story: { ...story, promises: [...others, { kind, player, isExcused, ...PROMISE_TERMS[kind] }] },
      };
    }
  }
}

/** What arriving at a beat does to the club. */
export function enter(stage: Stage, showing: Showing, beat: string, random: Random): Stage {
  const { effects = [] } = beatOf(SCENES[showing.sceneId], beat);
  return effects.reduce((sofar, effect) => apply(sofar, effect, showing, random), stage);
}

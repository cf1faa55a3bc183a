import { defineEvent, emit, refresh, type Context, type Db } from "@/lib/platform";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { loadOffice, storeOffice } from "../books/store";
import type { Facts, Moment } from "../rules/scenes/facts";
import { raise } from "../rules/scenes/raise";
import { NEW_STORY, storySchema, type Stage, type Story } from "../rules/scenes/story";
import { answerAll, firstAnswer, keyOf } from "../rules/scenes/walk";

/** Something said or done in a scene has moved the board's confidence. */
export const boardSwayed = defineEvent<{ clubId: string; change: number }>("career.boardSwayed");

export async function loadStory(db: Db, clubId: string): Promise<Story> {
  const row = await db.story.findUnique({ where: { clubId } });
  return row ? storySchema.parse(row.state) : NEW_STORY;
}

/** Runs a rule of the stories, and stores all that it changed. The caller holds the club's lock. */
async function restage(context: Context, clubId: string, before: Story, rule: (stage: Stage) => Stage): Promise<void> {
  const { db } = context;
  const office = await loadOffice(db, clubId);
  const { story: state, confidence, ...after } = rule({ ...office, story: before, confidence: 0 });
  await storeOffice(db, clubId, office, after);
  await db.story.upsert({ where: { clubId }, create: { clubId, state }, update: { state }, select: { clubId: true } });
  if (confidence !== 0) await emit(context, boardSwayed, { clubId, change: confidence });
  if (before.promises.length + before.waiting.length + state.waiting.length > 0) {
    context.tell([clubId], refresh, { queries: ["scene", "career", "books", "squad", "training"] });
  }
}

export async function raiseScenes(context: Context, clubId: string, moment: Moment, facts: Facts): Promise<void> {
  const random = seededRandom(context.runtime.seed, "scenes", clubId, facts.week, moment);
  const before = await loadStory(context.db, clubId);
  await restage(context, clubId, before, (stage) => raise(stage, moment, facts, random));
}

/** Answers with a rule, if a scene is waiting. Its luck follows from the scene, so asking again changes nothing. */
export async function answerScenes(
  context: Context,
  clubId: string,
  rule: (stage: Stage, random: Random) => Stage,
): Promise<void> {
  const story = await loadStory(context.db, clubId);
  const [showing] = story.waiting;
  if (!showing) return;
  const random = seededRandom(context.runtime.seed, "answer", clubId, keyOf(showing));
  await restage(context, clubId, story, (stage) => rule(stage, random));
}

export function answerScenesByAssistant(context: Context, clubId: string): Promise<void> {
  return answerScenes(context, clubId, (stage, random) => answerAll(stage, firstAnswer, random));
}

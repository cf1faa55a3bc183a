import { z } from "zod";
import type { Office } from "../books/books";
import { PROMISE_KINDS } from "./balance";
import { ROLES } from "./cast";
import { SCENE_IDS } from "./catalogue";

const actorSchema = z.object({ id: z.string(), name: z.string() });

const showingSchema = z.object({
  serial: z.int(),
  sceneId: z.enum(SCENE_IDS),
  actors: z.partialRecord(z.enum(ROLES), actorSchema),
  /** What the lines may mention, as it stood when the scene came up. */
  details: z.object({ date: z.string(), opponent: z.string(), goalsFor: z.int(), goalsAgainst: z.int() }),
  /** Each choice so far and the beat that it led to. They differ only after a gamble. */
  path: z.array(z.object({ choice: z.string(), beat: z.string() })),
});

const pledgeSchema = z.object({
  kind: z.enum(PROMISE_KINDS),
  player: actorSchema.optional(),
  needed: z.int(),
  matches: z.int(),
  /** He can't play the coming match, so it won't count against the coach. */
  isExcused: z.boolean(),
});

export const storySchema = z.object({
  version: z.literal(1),
  raised: z.int(),
  /** The first is on stage. */
  waiting: z.array(showingSchema),
  finished: showingSchema.nullable(),
  /** The week in which each scene last came up. */
  lastWeeks: z.record(z.string(), z.int()),
  promises: z.array(pledgeSchema),
});

export type Story = z.infer<typeof storySchema>;
export type Showing = z.infer<typeof showingSchema>;
export type Pledge = z.infer<typeof pledgeSchema>;

export const NEW_STORY: Story = { version: 1, raised: 0, waiting: [], finished: null, lastWeeks: {}, promises: [] };

/** Everything that a scene can change. */
export interface Stage extends Office {
  readonly story: Story;
  /** How far the scenes have moved the board's confidence, for the caller to pass on. */
  readonly confidence: number;
}

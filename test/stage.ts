import { newBooks } from "@/lib/career/rules/books/open";
import type { Facts } from "@/lib/career/rules/scenes/facts";
import { NEW_STORY, type Stage } from "@/lib/career/rules/scenes/story";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { newSquadState } from "@/lib/squad/rules/state";

export const SQUAD = newSquadState(generateFirstSquad(seededRandom("stage"), "club"), "club");

/** A club on its first day, for the rules of the books and the scenes. */
export function newStage(seed: string | number = "books"): Stage {
  const books = newBooks(SQUAD, { division: "quarta", date: "2030-08-20" }, seededRandom(seed));
  return { squad: SQUAD, books, story: NEW_STORY, confidence: 0 };
}

/** A quiet week of the league. */
export const QUIET_WEEK: Facts = {
  week: 6,
  date: "2030-10-13",
  seasonsPlayed: 0,
  isNewCoach: true,
  matchday: 5,
  kind: "league",
  opponent: { name: "CF Rival", isDerby: false },
  form: [],
  leftOutIds: [],
  playedIds: [],
  board: "calm",
};

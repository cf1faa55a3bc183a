import { expect, test } from "vitest";
import { raise } from "@/lib/career/rules/scenes/raise";
import { answerAll } from "@/lib/career/rules/scenes/walk";
import { seededRandom } from "@/lib/platform/rules/random";
import { squadHappiness } from "@/lib/squad/rules/mood";
import { newStage, QUIET_WEEK } from "@/test/stage";
import { COACHES, type CoachName } from "./coaches";

test("a careful coach's answers leave the squad happier than a harsh one's", () => {
  const random = seededRandom("coaches");
  const opening = raise(newStage(), "seasonStart", QUIET_WEEK, random);
  const happiness = (coach: CoachName) => squadHappiness(answerAll(opening, COACHES[coach].answer, random).squad);
  expect(happiness("careful")).toBeGreaterThan(happiness("harsh"));
});

import { createTranslator } from "use-intl/core";
import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import en from "@/messages/en/stories.json";
import es from "@/messages/es/stories.json";
import { newStage, QUIET_WEEK, SQUAD } from "@/test/stage";
import { isRole } from "./cast";
import { SCENE_IDS, SCENES, type SceneId } from "./catalogue";
import { storySchema, type Showing, type Stage } from "./story";
import { viewOf } from "./view";
import { answerAll, choicesAt, choose, firstAnswer } from "./walk";

const MOST_CHOICES_IN_A_ROW = 4;
const luck = (holds: boolean) => ({ ...seededRandom("walk"), chance: () => holds });

/** A promise's scene is about the man it was made to, if there is one. */
function rolesOf(id: SceneId) {
  return /^(minutes|nephew)(Kept|Broken)$/.test(id) ? ["a"] : Object.keys(SCENES[id].roles ?? {});
}

function staged(sceneId: SceneId): Stage {
  const actors = Object.fromEntries(
    rolesOf(sceneId).map((role, at) => [role, { id: SQUAD.players[at]?.id, name: role }]),
  );
  const details = { date: QUIET_WEEK.date, opponent: "CF Rival", goalsFor: 0, goalsAgainst: 4 };
  const stage = newStage();
  return { ...stage, story: { ...stage.story, waiting: [{ serial: 1, sceneId, actors, details, path: [] }] } };
}

/** Every way that the scene on stage can end, with every gamble won and lost. */
function endings(stage: Stage): Showing[] {
  const [showing] = stage.story.waiting;
  if (!showing) return [storySchema.parse(stage.story).finished].filter((finished) => finished !== null);
  expect(showing.path.length).toBeLessThan(MOST_CHOICES_IN_A_ROW);
  return choicesAt(showing).flatMap((choice) =>
    [true, false].flatMap((holds) => endings(choose(stage, choice, luck(holds)))),
  );
}

const keysOf = (words: object, prefix = ""): string[] =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${key}.`),
  );

test("there are at least thirty scenes with a choice, and no words without a scene", () => {
  expect(SCENE_IDS.filter((id) => Object.keys(SCENES[id].nodes).length > 2).length).toBeGreaterThanOrEqual(30);
  expect(Object.keys(en).sort()).toEqual([...SCENE_IDS].sort());
});

describe.each(SCENE_IDS)("%s", (id) => {
  const passages = () => endings(staged(id)).flatMap((showing) => viewOf(showing, "over").passages);

  test("every path ends, the paths reach every node, and only players who were cast take part", () => {
    const walked = passages();
    const reached = new Set(walked.flatMap(({ choice, beat }) => [choice ?? beat, beat]));
    expect(reached).toEqual(new Set(Object.keys(SCENES[id].nodes)));
    const named = walked.flatMap(({ say, effects }) => [...say, ...effects.map((e) => ("who" in e && e.who) || "")]);
    expect(rolesOf(id)).toEqual(expect.arrayContaining(named.filter(isRole)));
  });

  test("every line on every path can be said in both languages, and no line is left over", () => {
    const spoken = passages().flatMap(({ choice, beat, say }) => [
      ...(choice ? [`${choice}.choice`] : []),
      ...say.map((_, index) => `${beat}.${index}`),
    ]);
    const names = Object.fromEntries(rolesOf(id).map((role) => [role, "Pol"]));
    const values = { ...names, club: "UE", coach: "Marta", opponent: "CF", goalsFor: 0, goalsAgainst: 4 };
    for (const [locale, stories] of [
      ["en", en],
      ["es", es],
    ] as const) {
      const messages: Record<string, object | string> = stories[id];
      const translate = createTranslator({ locale, messages }) as (key: string, values: object) => string;
      expect(new Set(keysOf(messages))).toEqual(new Set(["title", ...spoken]));
      // A line that can't be filled in comes back as its key.
      for (const key of keysOf(messages)) expect(translate(key, values)).not.toBe(key);
    }
  });

  test("the assistant gets through it without promising anything", () => {
    expect(answerAll(staged(id), firstAnswer, luck(false)).story).toMatchObject({ waiting: [], promises: [] });
  });
});

import type { Random } from "@/lib/platform/rules/random";
import { happinessOf } from "@/lib/squad/rules/mood";
import { fullName } from "@/lib/squad/rules/names";
import { eligible } from "@/lib/squad/rules/selection";
import { isOverBudget } from "../books/budget";
import { monthsLate, NEW_FEE_PLAN } from "../books/fees";
import { clubBalance } from "../books/finances";
import { registered } from "../books/registered";
import { mondayBefore } from "../calendar";
import { enter } from "./apply";
import { USUAL_REST } from "./balance";
import { isRole } from "./cast";
import { SCENE_IDS, SCENES, type SceneId } from "./catalogue";
import type { Facts, Moment, Situation } from "./facts";
import type { Scene } from "./graph";
import { review } from "./promises";
import type { Showing, Stage, Story } from "./story";

/** A week is known by its Sunday, but these come before its Tuesday. */
const BEFORE_TRAINING: readonly Scene["moment"][] = ["seasonStart", "weekStart"];

function situationOf({ squad, books }: Stage, facts: Facts): Situation {
  const candidates = eligible(registered(squad)).map((man) => ({
    ...man,
    happiness: happinessOf(man),
    isStarter: squad.lineup.eleven.includes(man.id),
    monthsLate: monthsLate(books.fees[man.id] ?? NEW_FEE_PLAN),
    isUnpaid: books.compensations[man.id]?.payer === "nobody",
  }));
  return { ...facts, candidates, clubBalance: clubBalance(books), isOverBudget: isOverBudget(books) };
}

/** A different player for each part, or nothing if a part can't be filled. */
function castScene({ roles = {} }: Scene, now: Situation, random: Random): Showing["actors"] | undefined {
  const actors: Showing["actors"] = {};
  let { candidates } = now;
  for (const [role, casting] of Object.entries(roles)) {
    const fitting = casting({ ...now, candidates });
    if (fitting.length === 0 || !isRole(role)) return undefined;
    const chosen = random.pick(fitting);
    actors[role] = { id: chosen.id, name: fullName(chosen) };
    candidates = candidates.filter((man) => man !== chosen);
  }
  return actors;
}

function queue(stage: Stage, sceneId: SceneId, actors: Showing["actors"], now: Facts, random: Random): Stage {
  const { raised, waiting, lastWeeks } = stage.story;
  const { opponent, goalsFor = 0, goalsAgainst = 0 } = now;
  const date = BEFORE_TRAINING.includes(SCENES[sceneId].moment) ? mondayBefore(now.date) : now.date;
  const showing = {
    serial: raised + 1,
    sceneId,
    actors,
    details: { date, opponent: opponent.name, goalsFor, goalsAgainst },
    path: [],
  };
  const story = {
    ...stage.story,
    raised: raised + 1,
    waiting: [...waiting, showing],
    lastWeeks: { ...lastWeeks, [sceneId]: now.week },
  };
  return enter({ ...stage, story }, showing, "start", random);
}

function isDue(id: SceneId, { lastWeeks }: Story, moment: Moment, now: Situation): boolean {
  const { when, chance, every = chance ? USUAL_REST : 1, moment: wanted } = SCENES[id];
  const hasRested = now.week - (lastWeeks[id] ?? -Infinity) >= every;
  return (wanted === moment || wanted === "any") && hasRested && (when?.(now) ?? true);
}

function settlePromises(stage: Stage, moment: Moment, now: Situation, random: Random): Stage {
  const isHere = (id: string): boolean => stage.squad.players.some((player) => player.id === id);
  const standing = stage.story.promises.filter(({ player }) => !player || isHere(player.id));
  const reviews = standing.map((pledge) => ({ pledge, result: review(pledge, moment, now) }));
  const promises = reviews.flatMap(({ result }) => (typeof result === "object" ? [result] : []));
  let settled = { ...stage, story: { ...stage.story, promises } };
  for (const { pledge, result } of reviews) {
    if (typeof result !== "string") continue;
    settled = queue(settled, `${pledge.kind}${result}`, pledge.player ? { a: pledge.player } : {}, now, random);
  }
  return settled;
}

/** Queues the scenes that this moment brings: promises that fall due, all that must come, and at most one by chance. */
export function raise(before: Stage, moment: Moment, facts: Facts, random: Random): Stage {
  const now = situationOf(before, facts);
  // A coach's promises leave with him.
  if (now.board === "sacked")
    return queue({ ...before, story: { ...before.story, promises: [] } }, "sacked", {}, now, random);

  let stage = settlePromises(before, moment, now, random);
  const due = SCENE_IDS.filter((id) => isDue(id, stage.story, moment, now));
  const byChance = (id: SceneId): boolean => SCENES[id].chance !== undefined;
  for (const id of [...due.filter((one) => !byChance(one)), ...random.shuffle(due.filter(byChance))]) {
    const { lastWeeks } = stage.story;
    const isBusyWeek = SCENE_IDS.some((other) => lastWeeks[other] === now.week);
    if (byChance(id) && (isBusyWeek || !random.chance(SCENES[id].chance ?? 1))) continue;
    const actors = castScene(SCENES[id], now, random);
    if (actors) stage = queue(stage, id, actors, now, random);
  }
  return stage;
}

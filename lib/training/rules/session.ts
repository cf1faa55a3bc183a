import { mean } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { ATTRIBUTES } from "@/lib/squad/rules/attributes";
import { drawInjury, exert, injuryProneness, rest } from "@/lib/squad/rules/body";
import { practise, tacticalFamiliarity, type Familiarity } from "@/lib/squad/rules/familiarity";
import { toHundredths, withLife, type SquadPlayer } from "@/lib/squad/rules/life";
import { feel, shiftAuthority } from "@/lib/squad/rules/mood";
import { fullName } from "@/lib/squad/rules/names";
import { sensitivity } from "@/lib/squad/rules/personalities";
import type { SquadState } from "@/lib/squad/rules/state";
import { drawExcuse } from "./attendance";
import { BLOCK_EFFECTS, FREE_DAYS, INJURY_RISK, INTENSITY_EFFECTS, MINIMAL, REACTION } from "./balance";
import type { Day, SessionPlan } from "./plan";
import { doBlock } from "./progress";
import { progressAt, qualityOf, qualityParts } from "./quality";
import { isOverworked, reactionTo } from "./reaction";
import type { SessionReport } from "./report";

/** What the few who came do instead of the plan. */
const KICKABOUT: SessionPlan = { intensity: "low", blocks: ["complete"] };
const STORIES_AN_EXCUSE = 6;

export interface Circumstances {
  readonly day: Day;
  readonly random: Random;
  readonly isRaining?: boolean;
  /** The rating of a middling side in the club's division. */
  readonly level?: number;
  /** The skill, 0 to 100, of those whom the club employs. */
  readonly staff?: { readonly assistant?: number; readonly keeperCoach?: number };
  /** What the Gym multiplies progress by, and the physio and the Clinic the length of an injury. */
  readonly effects?: { readonly training: number; readonly injuryLength: number };
}

interface Session extends Circumstances {
  readonly plan: SessionPlan;
  readonly minimal: boolean;
  readonly quality: number;
  readonly pace: number;
}

type Line = SessionReport["present"][number];

function workOut(player: SquadPlayer, { plan, minimal, pace, random, staff, effects, level }: Session): SquadPlayer {
  const blocks = plan.blocks.map((block) => BLOCK_EFFECTS[block]);
  const intensity = INTENSITY_EFFECTS[plan.intensity];
  const load = (what: "fatigue" | "condition"): number =>
    mean(blocks.map((block) => intensity[what] * (block.load?.[what] ?? 1) + (block.adds?.[what] ?? 0)));
  const legs = isOverworked(player, plan) ? REACTION.overworked.progress : 1;
  const conditions = {
    pace: pace * legs * (effects?.training ?? 1),
    keeperCoach: staff?.keeperCoach ?? 0,
    random,
    level,
  };
  const worked = plan.blocks.reduce((sofar, block) => doBlock(sofar, block, conditions), player);
  const risk = load("fatigue") > 0 ? INJURY_RISK * intensity.injury * injuryProneness(player) : 0;
  const isComplete = !minimal && plan.blocks.includes("complete");
  return withLife(exert(worked, { fatigue: load("fatigue"), condition: load("condition") }), {
    thisWeek: isComplete || player.life.thisWeek === "complete" ? "complete" : "trained",
    injury: random.chance(risk) ? drawInjury(random, effects?.injuryLength ?? 1) : null,
  });
}

function react(player: SquadPlayer, { plan, minimal, quality }: Session): [SquadPlayer, Line["reaction"]] {
  if (minimal) return [shiftAuthority(feel(player, "training", MINIMAL.training, "minimal"), MINIMAL.authority), null];
  const { teammates = 0, authority = 0, training = 0 } = BLOCK_EFFECTS[plan.blocks[0] ?? "complete"].adds ?? {};
  const change = reactionTo(player, plan, quality);
  // What the block gives everyone alike singles nobody out.
  const reaction =
    Math.abs(change - training) < REACTION.notable ? undefined : change > training ? "enjoyed" : "grumbled";
  const felt = shiftAuthority(feel(feel(player, "training", change, reaction), "teammates", teammates), authority);
  if (!isOverworked(player, plan)) return [felt, reaction ?? null];
  const { overworked } = REACTION;
  return [shiftAuthority(feel(felt, "training", overworked.change, "overworked"), overworked.authority), "overworked"];
}

function train(before: SquadPlayer, session: Session): { player: SquadPlayer; line: Line } {
  const [felt, reaction] = react(before, session);
  const worked = workOut(felt, session);
  const rises = ATTRIBUTES.filter((name) => worked.attributes[name] > before.attributes[name]);
  const delight = rises.length * REACTION.improved * sensitivity(before, "improvement");
  const gains = ATTRIBUTES.flatMap((name) => {
    const level = ({ attributes, life }: SquadPlayer): number => attributes[name] + (life.work[name]?.bonus ?? 0);
    const gain = toHundredths(level(worked) - level(before));
    return gain > 0 ? [[name, gain]] : [];
  });
  const { injury } = worked.life;
  return {
    player: feel(worked, "training", delight, "improved"),
    line: {
      playerId: before.id,
      name: fullName(before),
      gains: Object.fromEntries(gains),
      rises,
      reaction,
      injury: injury && { kind: injury.kind, weeks: injury.weeks },
    },
  };
}

function rehearse({ familiarity, lineup }: SquadState, { plan, pace }: Session): Familiarity {
  return plan.blocks.reduce((sofar, block) => {
    const gains = Object.entries(BLOCK_EFFECTS[block].familiarity ?? {}).map(([name, gain]) => [name, gain * pace]);
    return practise(sofar, lineup, Object.fromEntries(gains));
  }, familiarity);
}

function absentees(players: readonly SquadPlayer[], isRaining: boolean, random: Random): SessionReport["absent"] {
  const missing = players.flatMap((player) => {
    const excuse = drawExcuse(player, isRaining, random);
    return excuse ? [{ playerId: player.id, name: fullName(player), job: player.job, excuse }] : [];
  });
  // Dealt in turn, so that two men don't tell the same story on one night.
  const first = random.int(1, STORIES_AN_EXCUSE);
  return missing.map((one, place) => ({ ...one, story: 1 + ((first + place) % STORIES_AN_EXCUSE) }));
}

/** One evening's training, and the free days that follow it. Nothing of the session reaches those who stay away. */
export function runSession(
  state: SquadState,
  planned: SessionPlan,
  circumstances: Circumstances,
): { state: SquadState; report: SessionReport } {
  const { day, random, isRaining = false, staff } = circumstances;
  const absent = absentees(state.players, isRaining, random);
  const present = state.players.filter(({ id }) => absent.every(({ playerId }) => playerId !== id));
  const minimal = present.length <= MINIMAL.upTo;
  const parts = qualityParts(present, staff?.assistant);
  const quality = qualityOf(parts);
  const pace = minimal ? MINIMAL.progress : progressAt(quality) * INTENSITY_EFFECTS[planned.intensity].progress;
  const session = { ...circumstances, plan: minimal ? KICKABOUT : planned, minimal, quality, pace };

  const trained = new Map(present.map((player) => [player.id, train(player, session)]));
  const players = state.players.map((player) => rest(trained.get(player.id)?.player ?? player, FREE_DAYS[day]));
  const familiarity = rehearse(state, session);
  const { formation, instructions } = state.lineup;
  return {
    state: { ...state, players, familiarity },
    report: {
      version: 1,
      plan: planned,
      minimal,
      isRaining,
      trained: { formation, instructions },
      quality: parts,
      absent,
      familiarity: {
        before: toHundredths(tacticalFamiliarity(state.familiarity, state.lineup)),
        after: toHundredths(tacticalFamiliarity(familiarity, state.lineup)),
      },
      present: [...trained.values()].map(({ line }) => line),
    },
  };
}

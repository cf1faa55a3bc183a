import type { Random } from "@/lib/platform/rules/random";
import { attributesFrom } from "./attributes";
import { BODY, DISCIPLINE, FAMILIARITY, FEELINGS, FORM, NEWCOMER, ROTATION, SIGNINGS } from "./balance";
import { asHeIsToday, drawInjury, exert } from "./body";
import { INSTRUCTIONS, practise } from "./familiarity";
import { withLife, type SquadPlayer } from "./life";
import type { Lineup } from "./lineup";
import { feel, forget, shiftAuthority } from "./mood";
import { sensitivity } from "./personalities";
import { pickEleven } from "./pick-eleven";
import { pickLineup } from "./pick-lineup";
import type { Performance } from "./record";
import { eligible, unavailability, type MatchKind } from "./selection";
import { mapPlayers, type SquadState } from "./state";

type Outcome = keyof typeof FEELINGS.results;
type Showing = Pick<Performance, "playerId" | "minutes" | "rating" | "yellows" | "reds"> & { injured: boolean };

interface Played {
  readonly kind: MatchKind;
  readonly outcome: Outcome;
  readonly calledIds: readonly string[];
  /** Everyone who got on the pitch. */
  readonly players: readonly Showing[];
  readonly random: Random;
  /** What the physio and the Clinic multiply an injury's length by. */
  readonly injuryLength?: number;
}

const weightOf = (kind: MatchKind): number => (kind === "friendly" ? FEELINGS.friendlyShare : 1);

/** The best eleven as they are today, leaning to fresh legs and to those who are sore about minutes. */
export function assistantLineup(state: SquadState, kind: MatchKind, calledIds?: readonly string[]): Lineup {
  const available = eligible(state.players, kind).filter(({ id }) => calledIds?.includes(id) ?? true);
  const weighed = available.map(asHeIsToday).map((player) => {
    const { fatigue, happiness } = player.life;
    const lean = fatigue * ROTATION.fatigue + (NEWCOMER.happiness - happiness.playingTime) * ROTATION.wantsMinutes;
    return { ...player, attributes: attributesFrom((name) => player.attributes[name] + lean) };
  });
  return pickLineup(weighed, state.lineup);
}

/** Each player reads the list in his own way. Someone who couldn't have been on it doesn't feel dropped. */
export function reactToCallUp(state: SquadState, calledIds: readonly string[], kind: MatchKind): SquadState {
  const { playingTime } = FEELINGS;
  const starters = pickEleven(eligible(state.players, kind), state.lineup.formation).players;
  return mapPlayers(state, (player) => {
    if (unavailability(player, kind)) return player;
    if (calledIds.includes(player.id)) {
      return withLife(feel(forget(player, "leftOut"), "playingTime", playingTime.called), { leftOut: 0 });
    }
    const pride = weightOf(kind) * (starters.includes(player) ? FEELINGS.droppedStarter : 1);
    const sting = playingTime.leftOut + (player.life.leftOut > 0 ? playingTime.leftOutAgain : 0);
    const stung = feel(player, "playingTime", sting * pride * sensitivity(player, "playingTime"), "leftOut");
    return withLife(shiftAuthority(stung, FEELINGS.leftOutAuthority * pride), { leftOut: player.life.leftOut + 1 });
  });
}

function afterResult(player: SquadPlayer, { kind, outcome }: Played): SquadPlayer {
  const weight = weightOf(kind);
  const stale = (["win", "draw", "loss"] as const).filter((other) => other !== outcome);
  const change = FEELINGS.results[outcome] * weight * sensitivity(player, "results");
  const felt = feel(forget(player, ...stale), "results", change, outcome);
  return shiftAuthority(feel(felt, "teammates", FEELINGS.teammates[outcome]), FEELINGS.authority[outcome] * weight);
}

function afterMinutes(player: SquadPlayer, showing: Showing | undefined, kind: MatchKind): SquadPlayer {
  // A man carried off or sent off early can't blame the coach for it.
  const playedHisPart =
    showing && (showing.minutes >= FEELINGS.minutesOfAStarter || showing.injured || showing.reds > 0);
  const reason = playedHisPart ? "started" : showing ? "cameOn" : "unused";
  const change = FEELINGS.playingTime[reason] * weightOf(kind) * sensitivity(player, "playingTime");
  return feel(forget(player, showing ? "unused" : "started"), "playingTime", change, reason);
}

function afterPlaying(player: SquadPlayer, showing: Showing, { random, injuryLength = 1 }: Played): SquadPlayer {
  const share = showing.minutes / 90;
  const tired = exert(player, { fatigue: BODY.fullMatch.fatigue * share, condition: BODY.fullMatch.condition * share });
  const injury = showing.injured ? drawInjury(random, injuryLength) : null;
  return withLife(tired, {
    marks: [...player.life.marks, showing.rating].slice(-FORM.matches),
    // This week is about to end, and must not count as one of those that he misses.
    injury: injury && { ...injury, weeks: injury.weeks + 1 },
  });
}

/** Those who sat out a ban have served a match of it. The two yellows of a sending-off don't count towards five. */
function afterCards(player: SquadPlayer, showing: Showing | undefined): SquadPlayer {
  if (!showing) return withLife(player, { bannedFor: Math.max(0, player.life.bannedFor - 1) });
  if (showing.reds > 0) return withLife(player, { bannedFor: DISCIPLINE.matches });
  const yellows = player.life.yellows + showing.yellows;
  const isBanned = yellows >= DISCIPLINE.yellowsForBan;
  return withLife(player, isBanned ? { yellows: 0, bannedFor: DISCIPLINE.matches } : { yellows });
}

export function afterMatch(state: SquadState, match: Played): SquadState {
  const { kind, calledIds } = match;
  const played = mapPlayers(state, (before) => {
    const showing = match.players.find(({ playerId }) => playerId === before.id);
    let player = afterResult(before, match);
    if (showing || calledIds.includes(player.id)) player = afterMinutes(player, showing, kind);
    if (showing) player = afterPlaying(player, showing, match);
    return kind === "friendly" ? player : afterCards(player, showing);
  });
  const used = Object.fromEntries([...INSTRUCTIONS, "formation"].map((subject) => [subject, FAMILIARITY.fromAMatch]));
  const closesSummer = kind !== "friendly" && state.window === "summer";
  return {
    ...played,
    ...(closesSummer && { window: "season", signingsLeft: SIGNINGS.season }),
    familiarity: practise(state.familiarity, state.lineup, used),
  };
}

import type { MatchEvent } from "@/lib/match/rules/events";
import type { Messages } from "@/messages";
import { nameOf, type Goal, type Teams } from "./match-state";

type Topic = keyof Messages["match"]["commentary"];
const WORDINGS = ["a", "b", "c"] as const;
/** Missing a chance as good as this gets a line of its own. */
const SITTER = 0.3;

export interface CommentaryLine {
  readonly event: MatchEvent;
  readonly key: `${Topic}.${(typeof WORDINGS)[number]}`;
  readonly values: Record<"team" | "player" | "other" | "score" | "order", string> & { minutes: number };
}

type Subject = readonly [Topic, otherId?: string | null] | undefined;

function goalSubject({ ownGoal, origin, header, assistId }: Goal): Subject {
  if (ownGoal) return ["ownGoal"];
  if (origin === "penalty") return ["goalPenalty"];
  if (header) return ["goalHeader"];
  if (assistId) return ["goalAssisted", assistId];
  return [origin === "freeKick" ? "goalFreeKick" : "goal"];
}

function subjectOf(event: MatchEvent): Subject {
  switch (event.type) {
    case "kickOff":
      return undefined;
    case "goal":
      return goalSubject(event);
    case "shot":
      if (event.outcome === "goal") return undefined;
      if (event.outcome !== "missed") return [event.outcome, event.stoppedById];
      return [event.chance >= SITTER ? "sitter" : event.header ? "headerMissed" : "missed"];
    case "dribble":
      return event.won ? ["dribble", event.opponentId] : undefined;
    case "foul":
      return [event.penalty ? "penalty" : "foul", event.victimId];
    case "ghostRule":
      return undefined;
    case "call":
      return event.call.type === "chalk" ? ["chalk"] : event.call.type === "talk" ? [event.call.tone] : undefined;
    case "shootOutKick":
      return [event.scored ? "kickScored" : "kickMissed"];
    case "halfTime":
      return [event.half === 1 ? "halfTime" : "stillToPlay"];
    case "card":
      return [event.card];
    case "substitution":
      return ["substitution", event.offId];
    default:
      return [event.type];
  }
}

function playerIn(event: MatchEvent): string | null {
  if (event.type === "substitution") return event.onId;
  if (event.type === "call" && event.call.type === "talk") return event.call.playerId;
  return "playerId" in event ? event.playerId : null;
}

/** The commentary so far, oldest first. A topic's wordings take turns, so none is heard twice running. */
export function commentaryOf(events: readonly MatchEvent[], teams: Teams): CommentaryLine[] {
  const halfStarts = [1, 2].map((half) => events.find((event) => event.type === "kickOff" && event.half === half));
  const turns = new Map<Topic, number>();
  return events.flatMap((event) => {
    const opening: Subject = [event.half === 1 ? "kickOff" : "secondHalf"];
    const subject = halfStarts.includes(event) ? opening : subjectOf(event);
    if (!subject) return [];
    const [topic, otherId] = subject;
    const turn = turns.get(topic) ?? event.tick + teams.home.name.length + teams.away.name.length;
    turns.set(topic, turn + 1);
    const values = {
      team: "side" in event ? teams[event.side].name : "",
      player: nameOf(teams, playerIn(event)),
      other: nameOf(teams, otherId),
      score: "score" in event ? `${event.score.home}–${event.score.away}` : "",
      order: event.type === "call" && event.call.type === "chalk" ? event.call.order : "",
      minutes: "minutes" in event ? event.minutes : 0,
    };
    return [{ event, key: `${topic}.${WORDINGS[turn % WORDINGS.length] ?? "a"}`, values }];
  });
}

import type { MatchEvent } from "@/lib/match/rules/events";
import type { Side } from "@/lib/match/rules/pitch";
import type { Bench } from "../playback/director";
import type { Sound } from "./synth";

function soundOf(event: MatchEvent, ownSide: Side): Sound | undefined {
  switch (event.type) {
    case "goal":
      return event.side === ownSide ? "cheer" : "groan";
    case "shootOutKick":
      return event.scored === (event.side === ownSide) ? "cheer" : "groan";
    case "shot":
      return event.outcome === "woodwork" ? "groan" : undefined;
    case "kickOff":
    case "foul":
    case "offside":
      return "whistle";
    case "halfTime":
    case "fullTime":
      return "longWhistle";
    default:
      return undefined;
  }
}

/** Sounds each event as it is pictured, until the function returned is called. Play that is skipped is silent. */
export function listen(director: Bench, ownSide: Side, onSound: (sound: Sound) => void): () => void {
  let heard = director.screen().events.length;
  return director.subscribe(() => {
    const { events, isSkipping } = director.screen();
    const fresh = events.slice(heard);
    heard = events.length;
    const sound = fresh.map((event) => soundOf(event, ownSide)).findLast(Boolean);
    if (sound && !isSkipping) onSound(sound);
  });
}

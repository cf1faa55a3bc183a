import { useEffect, useSyncExternalStore } from "react";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Side } from "@/lib/match/rules/pitch";
import type { Director } from "../playback/director";
import { play, type Sound } from "./synth";

const KEY = "banda.sound";
const isOn = (): boolean => localStorage.getItem(KEY) === "on";

function subscribe(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** Whether sound is on in this browser. It is off until someone switches it on. */
export function useSoundSwitch(): [boolean, (on: boolean) => void] {
  function turn(on: boolean): void {
    localStorage.setItem(KEY, on ? "on" : "off");
    // Browsers tell only the other tabs.
    dispatchEvent(new StorageEvent("storage"));
    if (on) play("whistle");
  }
  return [useSyncExternalStore(subscribe, isOn, () => false), turn];
}

function soundOf(event: MatchEvent, ownSide: Side): Sound | undefined {
  switch (event.type) {
    case "goal":
      return event.side === ownSide ? "cheer" : "groan";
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

/** Sounds each event as it is pictured. Play that is skipped is silent. */
export function useMatchSounds(director: Director, ownSide: Side): void {
  useEffect(() => {
    let heard = director.screen().events.length;
    return director.subscribe(() => {
      const { events, isSkipping } = director.screen();
      const fresh = events.slice(heard);
      heard = events.length;
      const sound = fresh.map((event) => soundOf(event, ownSide)).findLast(Boolean);
      if (sound && !isSkipping && isOn()) play(sound);
    });
  }, [director, ownSide]);
}

import { useEffect } from "react";
import type { Side } from "@/lib/match/rules/pitch";
import type { Bench } from "../playback/director";
import { prefers } from "../preferences";
import { listen } from "./listen";
import { play } from "./synth";

export function useMatchSounds(director: Bench, ownSide: Side): void {
  useEffect(() => listen(director, ownSide, (sound) => prefers("sound") && play(sound)), [director, ownSide]);
}

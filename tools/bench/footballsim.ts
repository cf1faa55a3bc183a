import { initiateGame, playIteration, startSecondHalf, type Player, type Team } from "footballsim";
import { setMatchSeed } from "footballsim/lib/common.js";
import { SLOTS } from "@/lib/squad/rules/formations";

const ITERATIONS = 12_000;
const PITCH = { pitchWidth: 680, pitchHeight: 1050, goalWidth: 90 };
const LEVEL = 70;

function side(name: string, teamID: number): Team {
  const players = SLOTS["4-4-2"].map(({ position, x, y }, place): Player => {
    const spot: [number, number] = [Math.round(y * PITCH.pitchWidth), Math.round((x * PITCH.pitchHeight) / 1.6)];
    const attempts = { total: 0, on: 0, off: 0 };
    return {
      name: `${name} ${place}`,
      shirtNumber: place + 1,
      playerID: teamID * 100 + place,
      position,
      rating: String(LEVEL),
      skill: {
        passing: LEVEL,
        shooting: LEVEL,
        tackling: LEVEL,
        saving: LEVEL,
        agility: LEVEL,
        strength: LEVEL,
        penalty_taking: LEVEL,
        jumping: 250,
      },
      currentPOS: [...spot],
      originPOS: [...spot],
      intentPOS: [...spot],
      fitness: 100,
      injured: false,
      action: "none",
      offside: false,
      hasBall: false,
      stats: {
        goals: 0,
        cards: { yellow: 0, red: 0 },
        shots: { ...attempts },
        passes: { ...attempts },
        tackles: { ...attempts },
      },
    };
  });
  const colours = { primaryColour: "", secondaryColour: "", awayColour: "" };
  return { name, teamID, players, rating: LEVEL, intent: "none", description: "", ...colours };
}

/** A whole match in the npm package footballsim, the peer that the engine is timed against. */
export function playPeerMatch(seed: number): void {
  setMatchSeed(seed);
  let match = initiateGame(side("Home", 1), side("Away", 2), PITCH);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    if (iteration === ITERATIONS / 2) match = startSecondHalf(match);
    match = playIteration(match);
  }
}

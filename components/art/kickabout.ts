import type { Kit } from "@/lib/clubs/rules/kit";
import type { Stance } from "./canvas";
import type { Figure } from "./draw/footballer";

type Waypoint = readonly [second: number, x: number, y: number, arc?: number];

const HOME: Kit = { pattern: "stripes", primary: "red", secondary: "white", shorts: "navy" };
const AWAY: Kit = { pattern: "sash", primary: "blue", secondary: "yellow", shorts: "white" };
const KEEPER: Kit = { pattern: "plain", primary: "yellow", secondary: "black", shorts: "black" };

const LOOP_SECONDS = 13;
const [GOAL_AT, CHEER_UNTIL] = [6.2, 8.6];
/** The moment shown when motion is reduced: the cross is in the air. */
export const STILL_SECOND = 4.1;

/** A pass, a run, a cross, a volley, and the keeper's long kick back. `arc` is the height of the flight that follows. */
const BALL: readonly Waypoint[] = [
  [0, 246, 164],
  [0.6, 246, 164],
  [1.5, 282, 146],
  [3.5, 326, 144, 26],
  [4.8, 362, 170, 5],
  [5.6, 378, 168, 9],
  [GOAL_AT, 444, 170],
  [9.4, 444, 170],
  [10, 419, 166],
  [10.5, 419, 166, 44],
  [12.3, 266, 164, 7],
  [LOOP_SECONDS, 246, 164],
];

const CAST: readonly (Figure & { path: readonly Waypoint[]; kicks: readonly number[] })[] = [
  {
    playerId: "quim",
    kit: HOME,
    kicks: [0.6],
    path: [
      [0, 240, 164],
      [1, 240, 164],
      [6, 312, 166],
      [8.6, 312, 166],
      [12.6, 240, 164],
    ],
  },
  {
    playerId: "pau",
    kit: HOME,
    kicks: [3.5],
    path: [
      [0, 262, 146],
      [1.5, 276, 146],
      [3.5, 320, 144],
      [6, 342, 150],
      [8.6, 342, 150],
      [13, 262, 146],
    ],
  },
  {
    playerId: "moussa",
    kit: HOME,
    kicks: [5.6],
    path: [
      [0, 310, 180],
      [2.6, 316, 180],
      [4.8, 356, 170],
      [5.6, 372, 168],
      [8.6, 372, 168],
      [13, 310, 180],
    ],
  },
  {
    playerId: "jordi",
    kit: AWAY,
    kicks: [],
    path: [
      [0, 292, 160],
      [1.2, 284, 158],
      [3.8, 304, 153],
      [9, 304, 153],
      [11, 292, 160],
    ],
  },
  {
    playerId: "oriol",
    kit: AWAY,
    kicks: [],
    path: [
      [0, 366, 156],
      [3.6, 366, 156],
      [5.6, 390, 152],
      [9, 390, 152],
      [12, 366, 156],
    ],
  },
  {
    playerId: "biel",
    kit: AWAY,
    kicks: [],
    path: [
      [0, 196, 172],
      [5, 262, 180],
      [9, 262, 180],
      [13, 196, 172],
    ],
  },
  {
    playerId: "ramon",
    kit: KEEPER,
    isKeeper: true,
    kicks: [10.5],
    path: [
      [0, 422, 160],
      [8.6, 422, 160],
      [10, 425, 166],
      [11, 425, 166],
      [12, 422, 160],
    ],
  },
];

function along(path: readonly Waypoint[], second: number): { x: number; y: number; lift: number; pace: number } {
  const from = path.findLast(([at]) => at <= second) ?? [0, 0, 0];
  const to = path.find(([at]) => at > second) ?? [LOOP_SECONDS, from[1], from[2]];
  const share = (second - from[0]) / (to[0] - from[0]);
  return {
    x: from[1] + (to[1] - from[1]) * share,
    y: from[2] + (to[2] - from[2]) * share,
    lift: (from[3] ?? 0) * 4 * share * (1 - share),
    pace: (to[1] - from[1]) / (to[0] - from[0]),
  };
}

interface Kickabout {
  readonly ball: { x: number; y: number; lift: number };
  readonly people: { figure: Figure; stance: Stance; x: number; y: number }[];
}

/** Where everyone on the welcome page is after so many seconds, furthest first. */
export function kickaboutAt(elapsed: number): Kickabout {
  const second = elapsed % LOOP_SECONDS;
  const ball = along(BALL, second);
  const people = CAST.map((figure) => {
    const { x, y, pace } = along(figure.path, second);
    const kick = figure.kicks.find((at) => Math.abs(second - at) < 0.22);
    const towardsBall = ball.x < x ? "left" : "right";
    const stance = ((): Stance => {
      if (kick !== undefined)
        return { pose: "kick", facing: figure.isKeeper ? "left" : "right", frame: (second - kick + 0.22) * 6.8 };
      if (figure.isKeeper && second > 5.8 && second < CHEER_UNTIL - 1)
        return { pose: "dive", facing: "left", frame: 0 };
      if (figure.kit === HOME && second > GOAL_AT && second < CHEER_UNTIL)
        return { pose: "celebrate", facing: "front", frame: second * 4 + x };
      if (pace === 0) return { pose: "stand", facing: second > GOAL_AT ? "front" : towardsBall, frame: 0 };
      return { pose: Math.abs(pace) > 12 ? "run" : "walk", facing: pace < 0 ? "left" : "right", frame: second * 7 };
    })();
    return { figure, stance, x, y };
  });
  return { ball, people: people.sort((a, b) => a.y - b.y) };
}

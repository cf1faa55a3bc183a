import type { Lineup } from "@/lib/squad/rules/lineup";

import type { MatchEvent, Origin, Stop } from "../rules/events";
import type { Phase, Pose } from "../rules/frames";
import type { Half, Side } from "../rules/pitch";
import type { SheetPlayer, Sheets, TeamSheet } from "../rules/sheet";
import { Counts, HEAT_GRID } from "../rules/statistics";
import { abilitiesOf, type Abilities } from "./abilities";
import { BALL, BODY, FAMILIARITY, JOBS, RAIN, type Job } from "./balance";
import { Dice } from "./dice";
import { Dugout } from "./dugout";
import { planOf, type Plan } from "./plan";

// A match while it is being played: a few long-lived objects of fixed shape that each tick changes in place.
// state.ts saves every field that holds a plain value, a player or a team, so a new field needs no other change.

export class Player {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  targetX = 0;
  targetY = 0;
  /** How fast he means to get there. */
  wantedSpeed = 0;
  pull = 0;
  /** The fastest that his legs allow now. */
  topSpeed = 0;
  acceleration = 0;
  /** From 1, fresh, to 0. */
  legs = 1;
  job: Job = JOBS.midfielder;
  /** His slot, from 0 in the back line to 1 in the front one, and from -1 to 1 across the pitch. */
  depth = 0;
  lane = 0;
  /** Metres further up the pitch that the coach has shouted him. */
  shift = 0;
  /** From 0 to 1. */
  frustration = 0;
  /** Points of heart from a word with the coach, and from all that the coach has said. */
  talkedInto = 0;
  talkUntil = 0;
  spirit = 0;
  /** How far he has strayed from where he should be. */
  strayX = 0;
  strayY = 0;
  /** He cannot play the ball until this tick: he has just kicked it, missed it or been beaten. */
  busyUntil = 0;
  runUntil = 0;
  /** The opponent who last took him as his man, and when. */
  marker: Player | null = null;
  markedAt = 0;
  /** He was offside when a teammate last played the ball. */
  offside = false;
  pose: Pose = "none";
  poseUntil = 0;
  playing = false;
  started = false;
  sentOff = false;
  injured = false;
  ticksPlayed = 0;
  /** His slot is one that he does not know. */
  outOfPosition = false;
  ticksOutOfPosition = 0;
  metresRun = 0;
  readonly counts = new Counts();
  can: Abilities;

  constructor(
    readonly team: Team,
    readonly sheet: SheetPlayer,
    readonly index: number,
  ) {
    this.can = abilitiesOf(sheet.attributes, 0);
    this.legs = 1 - (sheet.fatigue ?? 0) * BODY.legsPerFatigue;
  }
}

export class Team {
  readonly direction: number;
  readonly squad: Player[];
  /** Those on the pitch, the keeper first. */
  readonly players: Player[] = [];
  readonly outfield: Player[] = [];
  keeper: Player;
  rivals: Team = this;
  lineup: Lineup;
  /** An order that waits for the ball to go dead. */
  order: Lineup | null = null;
  plan: Plan;
  /** Who is going for the ball, and who is backing him up. */
  chaser: Player | null = null;
  cover: Player | null = null;
  score = 0;
  corners = 0;
  expectedGoals = 0;
  ticksInPossession = 0;
  stoppagesUsed = 0;
  /** The last restart at which it made a substitution. */
  changedAtRestart = -1;
  readonly dugout = new Dugout();
  heat = new Array<number>(HEAT_GRID.columns * HEAT_GRID.rows).fill(0);
  /** How much further its men go forward, to join a striker who would be alone. */
  support = 0;
  /** The average pace of its back line. */
  backPace = 0;
  /** Familiarity above the ordinary. */
  drilled: number;
  readonly setPiecePoints: number;

  constructor(
    readonly side: Side,
    readonly sheet: TeamSheet,
    readonly atHome: boolean,
  ) {
    this.direction = side === "home" ? 1 : -1;
    this.squad = sheet.players.map((player, index) => new Player(this, player, index));
    const { tactical = FAMILIARITY.ordinary, setPieces = FAMILIARITY.ordinary } = sheet.familiarity ?? {};
    this.drilled = tactical - FAMILIARITY.ordinary;
    this.setPiecePoints = (setPieces - FAMILIARITY.ordinary) * FAMILIARITY.setPieces;
    this.lineup = sheet.lineup;
    this.plan = planOf(sheet.lineup.instructions);
    this.keeper = this.player(sheet.lineup.eleven[0]);
  }

  player(id: string | undefined): Player {
    const player = this.squad.find((candidate) => candidate.sheet.id === id);
    if (!player) throw new RangeError(`The ${this.side} line-up names ${id}, who is not on the team sheet`);
    return player;
  }
}

export class Ball {
  x = 0;
  y = 0;
  z = 0;
  vx = 0;
  vy = 0;
  vz = 0;
  /** Where it was a tick ago. */
  fromX = 0;
  fromY = 0;
  fromZ = 0;
  drag = BALL.rollingDrag;
  bounce = BALL.bounce;
}

/** The shot on its way, if it has a `shooter`. */
class Shot {
  shooter: Player | null = null;
  assist: Player | null = null;
  x = 0;
  y = 0;
  header = false;
  origin: Origin = "openPlay";
  chance = 0;
  onTarget = false;
}

/** What a dead ball is waiting for. The side in possession takes it. */
class Restart {
  number = 0;
  x = 0;
  y = 0;
  awardedAt = 0;
  readyAt = 0;
  indirect = false;
  /** Everyone has reached his place, so nobody needs moving. */
  still = false;
  /** Null until the players have been given their places. */
  taker: Player | null = null;
}

class ShootOut {
  started = false;
  /** Kicks finished, and each side's goals. */
  kicks = 0;
  home = 0;
  away = 0;
  calledAt = 0;
  /** When this kick was struck and when it reached the goal; 0 until then. */
  struckAt = 0;
  arrivedAt = 0;
}

export class Match {
  tick = 0;
  half: Half = 1;
  halfStartedAt = 0;
  halfEndsAt = 0;
  /** Ticks lost to goals, cards, injuries and changes this half, and the minutes added for them once shown. */
  ticksLost = 0;
  addedMinutes = 0;
  phase: Phase = "kickOff";
  /** The stop that falls due at `stopAt`, once what caused it has been seen. */
  stop: Stop | null = null;
  stopAt = 0;
  finished = false;
  forfeitedBy: Team | null = null;

  attacking: Team;
  wonBallAt = 0;
  holder: Player | null = null;
  /** The keeper has it in his hands. */
  inHands = false;
  heldSince = 0;
  decideAt = 0;
  lastTouch: Player;
  /** The pass on its way, and who passed to the man on the ball. */
  passer: Player | null = null;
  receiver: Player | null = null;
  provider: Player | null = null;
  kickedAt = 0;
  /** Where play is, or will be when the ball arrives. The sides take their shape from it. */
  focusX = 0;
  focusY = 0;
  /** When next to work out who reaches a loose ball first. */
  chaseAt = 0;
  /** Players keep their set-piece places until this tick. */
  setPieceUntil = 0;
  origin: Origin = "openPlay";
  originUntil = 0;

  readonly home: Team;
  readonly away: Team;
  readonly teams: readonly Team[];
  readonly ball = new Ball();
  readonly shot = new Shot();
  readonly restart = new Restart();
  readonly shootOut = new ShootOut();
  readonly dice = new Dice();
  /** Everyone on the pitch. */
  readonly players: Player[] = [];
  /** What has happened since the match was loaded. */
  readonly events: MatchEvent[] = [];

  constructor(readonly sheets: Sheets) {
    this.home = new Team("home", sheets.home, sheets.ground === "home");
    this.away = new Team("away", sheets.away, sheets.ground === "away");
    this.home.rivals = this.away;
    this.away.rivals = this.home;
    this.teams = [this.home, this.away];
    this.attacking = this.home;
    this.lastTouch = this.home.keeper;
    if (sheets.rain) {
      this.ball.drag *= RAIN.drag;
      this.ball.bounce *= RAIN.bounce;
    }
  }
}

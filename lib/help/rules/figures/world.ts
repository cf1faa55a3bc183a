import * as holiday from "@/lib/duels/rules/holiday/balance";
import * as ladder from "@/lib/duels/rules/ladder/balance";
import * as duels from "@/lib/duels/rules/play/balance";
import { BEGINNERS_PROTECTION } from "@/lib/duels/rules/truce/balance";
import * as map from "@/lib/world/rules/map/balance";
import * as marches from "@/lib/world/rules/marches/balance";
import * as satellites from "@/lib/world/rules/satellites/balance";
import { HUNGER_WARNING } from "@/lib/world/rules/supporters/balance";
import { hours, share, time, type Figures } from "./figure";

const [, oneStar, twoStars, threeStars] = duels.LOOT_SHARES;

export const WORLD_FIGURES: Figures = {
  landmarkBonus: share(map.LANDMARK_BONUS),
  landmarkReach: map.LANDMARK_REACH,
  landmarksAt: map.LANDMARKS_AT,
  arenaOpens: time(map.ARENA_OPENS_AFTER),
  arenaHold: time(map.ARENA_HOLD_TO_WIN),

  hungerWarning: time(HUNGER_WARNING),
  stadiumDefence: share(marches.STADIUM_BONUS_A_LEVEL),
  smallestAwayDay: marches.SMALLEST_AWAY_DAY,
  recallWithin: time(marches.RECALL_WITHIN),
  voicesBack: time(marches.VOICES_BACK_AFTER),
  winnersRegain: share(marches.VOICES_REGAINED.stronger),
  losersRegain: share(marches.VOICES_REGAINED.weaker),

  poolShare: share(duels.POOL.shareOfStores),
  alertTime: time(duels.ALERT_TIME),
  liveGate: duels.LIVE_GATE_FACTOR,
  oneStar: share(oneStar),
  twoStars: share(twoStars),
  threeStars: share(threeStars),
  routMargin: duels.ROUT_MARGIN,
  duelsAPair: duels.DUELS_A_PAIR.max,
  shieldLeast: time(duels.SHIELD.least),
  shieldMost: time(duels.SHIELD.most),

  challenges: ladder.CHALLENGES_HELD,
  challengeReturns: time(ladder.CHALLENGE_RETURNS_AFTER),
  purseHours: hours(duels.CHALLENGE_PURSE.hours),
  purseLeast: duels.CHALLENGE_PURSE.least,
  pursePer: time(duels.CHALLENGE_PURSE.per),
  ladderSize: ladder.LEAGUE_SIZE,
  ladderSeason: time(ladder.SEASON),
  movers: ladder.MOVERS,

  protection: time(BEGINNERS_PROTECTION),
  holidayMin: holiday.HOLIDAY_DAYS.min,
  holidayMax: holiday.HOLIDAY_DAYS.max,
  holidayNotice: time(holiday.HOLIDAY_NOTICE),
  holidayEvery: time(holiday.HOLIDAY_EVERY),

  satellitesAt: satellites.SATELLITES_AT.map(({ clubhouse }) => clubhouse),
  mostSatellites: Math.max(...satellites.SATELLITES_AT.map((room) => room.satellites)),
  lorries: satellites.LORRIES,
  lorrySpeed: satellites.LORRY_SPEED,
  loyalty: satellites.FULL_LOYALTY,
  loyaltyMin: satellites.LOYALTY_A_DEALMAKER.min,
  loyaltyMax: satellites.LOYALTY_A_DEALMAKER.max,
  loyaltyEvery: time(satellites.LOYALTY_POINT_EVERY),
};

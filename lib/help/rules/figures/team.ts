import * as career from "@/lib/career/rules/balance";
import * as books from "@/lib/career/rules/books/balance";
import { GHOST_BOARD } from "@/lib/match/rules/ghost-board";
import { MAX_STOPPAGES } from "@/lib/match/rules/orders";
import { CHALK } from "@/lib/match/rules/touchline";
import * as squad from "@/lib/squad/rules/balance";
import * as training from "@/lib/training/rules/balance";
import { euros, minutes, rise, share, type Figures } from "./figure";

const restAdds = training.BLOCK_EFFECTS.rest.adds?.fatigue;

export const TEAM_FIGURES: Figures = {
  friendlies: career.FRIENDLIES,
  matchdays: career.MATCHDAYS,
  leagueSize: career.LEAGUE_SIZE,
  winPoints: career.POINTS.win,
  drawPoints: career.POINTS.draw,
  lastPlayOff: career.LAST_PLAY_OFF_PLACE,
  relegated: career.RELEGATION_PLACES,
  confidence: career.BOARD.start,
  weeklyPenalty: career.BOARD.weeklyPenalty,
  lowAuthority: career.BOARD.lowAuthority,
  warnsUnder: career.BOARD.warnsUnder,
  ultimatumUnder: career.BOARD.ultimatumUnder,
  ultimatumPoints: career.BOARD.ultimatum.points,
  ultimatumMatches: career.BOARD.ultimatum.matches,
  bankedWeeks: career.MOST_BANKED_WEEKS,

  callUpMin: squad.CALL_UP_SIZE.min,
  callUpMax: squad.CALL_UP_SIZE.max,
  maxBonus: squad.MAX_BONUS,
  familiarityAtStake: share(squad.FAMILIARITY.ratingAtStake),
  walksUnder: squad.SUMMER.walksUnder,
  yellowsForBan: squad.DISCIPLINE.yellowsForBan,
  summerSignings: squad.SIGNINGS.summer,
  seasonSignings: squad.SIGNINGS.season,
  maxRegistered: squad.MAX_REGISTERED,
  outgrownFrom: squad.OUTGROWN_FROM,
  bonusLost: share(squad.BONUS_LOST.idle),
  fasterATier: share(squad.TIER_GAINS.fasterATier),

  minimalUpTo: training.MINIMAL.upTo,
  highProgress: rise(training.INTENSITY_EFFECTS.high.progress),
  overworkedFrom: training.REACTION.overworked.fromFatigue,
  restFatigue: restAdds ? -restAdds : null,

  stoppages: MAX_STOPPAGES,
  ...CHALK.costs,
  chalk: CHALK.capacity,
  chalkEvery: minutes(CHALK.minutesAPoint),
  orderLasts: minutes(CHALK.minutesAnOrder),
  ghostRules: GHOST_BOARD.rules,

  grantMin: euros(books.GRANT.min),
  grantMax: euros(books.GRANT.max),
  grantRise: euros(books.GRANT.perDivision),
  coachPay: euros(books.COACH_PAY),
  assistantWage: euros(books.WAGES.assistant),
  physioWage: euros(books.WAGES.physio),
  keeperCoachWage: euros(books.WAGES.keeperCoach),
  fee: euros(books.FEE.instalment),
};

import * as alliances from "@/lib/alliances/rules/balance";
import { CHAT_HISTORY } from "@/lib/alliances/rules/talk";
import { RESTRAINT } from "@/lib/computer-clubs/rules/balance";
import { HOUSEHOLD } from "@/lib/fair-play/rules/balance";
import { GIFT_HOURS } from "@/lib/fair-play/rules/gift-cap";
import { NOTICES_KEPT_FOR } from "@/lib/inbox/rules/balance";
import * as law from "@/lib/trading/rules/law/balance";
import * as market from "@/lib/trading/rules/market/balance";
import * as tables from "@/lib/trading/rules/tables/balance";
import { ROUNDS } from "@/lib/trading/rules/tables/institutions";
import { hours, percent, share, time, type Figures } from "./figure";

export const PEOPLE_FIGURES: Figures = {
  seats: tables.SEATS,
  tokens: tables.TOKENS_DEALT,
  ownPoints: tables.POINTS.own,
  foreignPoints: tables.POINTS.foreign,
  rounds: ROUNDS.length,
  halfLength: time(tables.HALF_LENGTH),
  shameBarredAt: tables.SHAME.barredAt,
  fine: tables.FINE,
  quickMatchWait: time(tables.QUICK_MATCH_WAIT),
  prizeHours: hours(tables.PRIZE.hours),

  standingRate: market.STANDING_RATE,
  leastFee: percent(market.FEE.least),
  mostFee: percent(market.FEE.most),
  openOffers: market.MAX_OPEN_OFFERS,
  offerLife: time(market.OFFER_LIFE),
  startingName: market.REPUTATION.start.score,
  snatchCounts: market.REPUTATION.snatchCounts,
  nameFades: time(market.REPUTATION.fadesOver),
  goodName: market.NAME_FROM.good,
  doubtfulName: market.NAME_FROM.doubtful,
  giftFromOne: hours(GIFT_HOURS.fromOne),
  giftFromAll: hours(GIFT_HOURS.fromAll),
  lawNotice: time(law.LAW_NOTICE),
  shamesToBar: law.SHAMES_TO_BAR,
  barLength: time(law.BAR_LENGTH),
  penalty: percent(law.PENALTY_PERCENT),
  complaintLife: time(law.COMPLAINT_LIFE),

  maxMembers: alliances.MAX_MEMBERS,
  joinCooldown: time(alliances.JOIN_COOLDOWN),
  truceAfterLeaving: time(alliances.TRUCE.ally),
  thanes: alliances.RANK_CAPS.thane,
  hirdmen: alliances.RANK_CAPS.hirdman,
  absence: time(alliances.ABSENCE),
  allies: alliances.TREATY_CAPS.ally,
  pacts: alliances.TREATY_CAPS.pact,
  allyNotice: time(alliances.NOTICE.ally.neutral),
  pactNotice: time(alliances.NOTICE.pact.neutral),
  warBonus: share(alliances.WAR_BONUS),
  quietWar: time(alliances.QUIET_WAR),

  noticesKept: time(NOTICES_KEPT_FOR),
  chatKept: time(CHAT_HISTORY.age),
  household: HOUSEHOLD.most,
  computersSpare: time(RESTRAINT.beginner.age),
};

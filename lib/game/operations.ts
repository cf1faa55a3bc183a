import { accountCommands, accountQueries } from "@/lib/accounts";
import {
  allianceCommands,
  allianceJobs,
  allianceQueries,
  bannedJarlHandlers,
  leaveOnClosing,
  showWhoIsOnline,
  talkCommands,
  talkQueries,
  type chatRead,
  type messageSaid,
} from "@/lib/alliances";
import { cardCommands, cardHandlers, cardQueries } from "@/lib/cards";
import { careerCommands, careerHandlers, careerQueries } from "@/lib/career";
import { clubQueries, deleteAccount, foundClub } from "@/lib/clubs";
import { computerHandlers, computerJobs, computerQueries, stallCommands } from "@/lib/computer-clubs";
import {
  duelCommands,
  duelJobs,
  duelQueries,
  holidayCommands,
  holidayJobs,
  holidayQueries,
  ladderCommands,
  ladderHandlers,
  ladderJobs,
  ladderQueries,
  truceTerms,
} from "@/lib/duels";
import { fairPlayCommands, fairPlayHandlers, fairPlayJobs, fairPlayQueries } from "@/lib/fair-play";
import { goalCommands, goalQueries } from "@/lib/goals";
import { groundCommands, groundHandlers, groundJobs, groundQueries } from "@/lib/ground";
import {
  inboxCommands,
  inboxQueries,
  mailCommands,
  mailQueries,
  type mailArrived,
  type noticeArrived,
} from "@/lib/inbox";
import { matchCommands, matchQueries } from "@/lib/match";
import { moderationCommands, moderationHandlers, moderationJobs, moderationQueries } from "@/lib/moderation";
import { operatorCommands, operatorQueries } from "@/lib/operators";
import type { refresh } from "@/lib/platform";
import { battleHandlers, rankingQueries, updateRankings } from "@/lib/rankings";
import { signFirstSquad, squadCommands, squadQueries } from "@/lib/squad";
import {
  barredTraderHandlers,
  giveUpSeat,
  lawCommands,
  lawHandlers,
  lawJobs,
  lawQueries,
  marketCommands,
  marketJobs,
  marketQueries,
  returnOffers,
  tableCommands,
  tableJobs,
  tableMoves,
  tableQueries,
  watchSeats,
  type tableChanged,
} from "@/lib/trading";
import { trainingCommands, trainingQueries } from "@/lib/training";
import {
  jointCommands,
  jointHandlers,
  jointJobs,
  jointQueries,
  mapCommands,
  mapHandlers,
  mapJobs,
  mapQueries,
  marchCommands,
  marchHandlers,
  marchJobs,
  marchQueries,
  satelliteCommands,
  satelliteHandlers,
  satelliteQueries,
} from "@/lib/world";
import { exportAccount } from "./export";
import { foldLedger, tidy } from "./tidy";

export const commands = [
  ...accountCommands,
  deleteAccount,
  foundClub,
  ...inboxCommands,
  ...mailCommands,
  ...fairPlayCommands,
  ...moderationCommands,
  ...matchCommands,
  ...squadCommands,
  ...trainingCommands,
  ...groundCommands,
  ...holidayCommands,
  ...careerCommands,
  ...cardCommands,
  ...allianceCommands,
  ...talkCommands,
  ...tableCommands,
  ...marketCommands,
  ...lawCommands,
  ...ladderCommands,
  ...jointCommands,
  ...mapCommands,
  ...marchCommands,
  ...satelliteCommands,
  ...stallCommands,
  ...operatorCommands,
  ...duelCommands,
  ...goalCommands,
] as const;

export const queries = [
  ...accountQueries,
  exportAccount,
  ...clubQueries,
  ...inboxQueries,
  ...mailQueries,
  ...fairPlayQueries,
  ...moderationQueries,
  ...matchQueries,
  ...groundQueries,
  ...holidayQueries,
  ...satelliteQueries,
  ...squadQueries,
  ...trainingQueries,
  ...careerQueries,
  ...cardQueries,
  ...allianceQueries,
  ...talkQueries,
  ...mapQueries,
  ...rankingQueries,
  ...tableQueries,
  ...marketQueries,
  ...lawQueries,
  ...marchQueries,
  ...ladderQueries,
  ...jointQueries,
  truceTerms,
  ...computerQueries,
  ...operatorQueries,
  ...duelQueries,
  ...goalQueries,
] as const;

export const jobs = [
  ...groundJobs,
  ...holidayJobs,
  ...allianceJobs,
  ...fairPlayJobs,
  ...moderationJobs,
  updateRankings,
  tidy,
  foldLedger,
  ...tableJobs,
  ...marketJobs,
  ...lawJobs,
  ...ladderJobs,
  ...jointJobs,
  ...mapJobs,
  ...marchJobs,
  ...duelJobs,
  ...computerJobs,
] as const;

/** Handlers of one event run in this order. */
export const handlers = [
  ...moderationHandlers,
  ...fairPlayHandlers,
  signFirstSquad,
  ...groundHandlers,
  ...careerHandlers,
  ...mapHandlers,
  ...marchHandlers,
  ...satelliteHandlers,
  ...cardHandlers,
  showWhoIsOnline,
  leaveOnClosing,
  ...bannedJarlHandlers,
  ...barredTraderHandlers,
  giveUpSeat,
  returnOffers,
  watchSeats,
  ...lawHandlers,
  ...battleHandlers,
  ...computerHandlers,
  ...jointHandlers,
  // Last, because a new club takes a lock here that all founders share.
  ...ladderHandlers,
] as const;

/** The commands that a socket may send, by event name. */
export const moves = { ...tableMoves } as const;

export type GameNews =
  | typeof refresh
  | typeof noticeArrived
  | typeof mailArrived
  | typeof messageSaid
  | typeof chatRead
  | typeof tableChanged;

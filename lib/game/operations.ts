import { accountCommands, accountQueries } from "@/lib/accounts";
import {
  allianceCommands,
  allianceHandlers,
  allianceJobs,
  allianceQueries,
  type chatRead,
  type messageSaid,
} from "@/lib/alliances";
import { cardCommands, cardHandlers, cardQueries } from "@/lib/cards";
import { careerCommands, careerHandlers, careerQueries } from "@/lib/career";
import { clubCommands, clubQueries } from "@/lib/clubs";
import { computerCommands, computerHandlers, computerJobs, computerQueries } from "@/lib/computer-clubs";
import { duelCommands, duelHandlers, duelJobs, duelQueries } from "@/lib/duels";
import { fairPlayCommands, fairPlayHandlers, fairPlayJobs, fairPlayQueries } from "@/lib/fair-play";
import { goalCommands, goalQueries } from "@/lib/goals";
import { groundCommands, groundHandlers, groundJobs, groundQueries } from "@/lib/ground";
import { inboxCommands, inboxQueries, type mailArrived, type noticeArrived } from "@/lib/inbox";
import { matchCommands, matchQueries } from "@/lib/match";
import { moderationCommands, moderationHandlers, moderationJobs, moderationQueries } from "@/lib/moderation";
import { operatorCommands, operatorHandlers, operatorQueries } from "@/lib/operators";
import type { refresh } from "@/lib/platform";
import { rankingHandlers, rankingJobs, rankingQueries } from "@/lib/rankings";
import { squadCommands, squadHandlers, squadQueries } from "@/lib/squad";
import {
  tableMoves,
  tradingCommands,
  tradingHandlers,
  tradingJobs,
  tradingQueries,
  type tableChanged,
} from "@/lib/trading";
import { trainingCommands, trainingQueries } from "@/lib/training";
import { jointHandlers, worldCommands, worldHandlers, worldJobs, worldQueries } from "@/lib/world";
import { exportAccount } from "./export";
import { foldLedger, tidy } from "./tidy";

export const commands = [
  ...accountCommands,
  ...clubCommands,
  ...inboxCommands,
  ...fairPlayCommands,
  ...squadCommands,
  ...matchCommands,
  ...groundCommands,
  ...trainingCommands,
  ...careerCommands,
  ...cardCommands,
  ...allianceCommands,
  ...tradingCommands,
  ...duelCommands,
  ...worldCommands,
  ...moderationCommands,
  ...computerCommands,
  ...operatorCommands,
  ...goalCommands,
] as const;

export const queries = [
  ...accountQueries,
  ...clubQueries,
  ...inboxQueries,
  ...fairPlayQueries,
  ...squadQueries,
  ...matchQueries,
  ...groundQueries,
  ...trainingQueries,
  ...careerQueries,
  ...cardQueries,
  ...allianceQueries,
  ...tradingQueries,
  ...duelQueries,
  ...worldQueries,
  ...rankingQueries,
  ...moderationQueries,
  ...computerQueries,
  ...operatorQueries,
  ...goalQueries,
  exportAccount,
] as const;

export const jobs = [
  ...fairPlayJobs,
  ...groundJobs,
  ...allianceJobs,
  ...tradingJobs,
  ...duelJobs,
  ...worldJobs,
  ...rankingJobs,
  ...moderationJobs,
  ...computerJobs,
  tidy,
  foldLedger,
] as const;

/** Handlers of one event run in this order. */
export const handlers = [
  ...moderationHandlers,
  ...fairPlayHandlers,
  ...squadHandlers,
  ...groundHandlers,
  ...careerHandlers,
  ...worldHandlers,
  ...cardHandlers,
  ...allianceHandlers,
  ...tradingHandlers,
  ...rankingHandlers,
  ...operatorHandlers,
  ...computerHandlers,
  ...jointHandlers,
  // Last, because a new club takes the ladder's lock here, which all founders share.
  ...duelHandlers,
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

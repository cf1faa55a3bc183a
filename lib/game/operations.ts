import { createAccount } from "@/lib/accounts";
import { allianceCommands, allianceJobs, allianceQueries, type messageSaid } from "@/lib/alliances";
import { careerCommands, careerHandlers, careerQueries } from "@/lib/career";
import { clubQueries, foundClub } from "@/lib/clubs";
import { stallCommands, stallHandlers, stallJobs, stallQueries, trade, wakeTraders } from "@/lib/computer-clubs";
import { groundCommands, groundJobs, groundQueries, layOutGround } from "@/lib/ground";
import { inboxCommands, inboxQueries, type noticeArrived } from "@/lib/inbox";
import { matchCommands, matchQueries } from "@/lib/match";
import type { refresh } from "@/lib/platform";
import { signFirstSquad, squadCommands, squadQueries } from "@/lib/squad";
import {
  lawCommands,
  lawHandlers,
  lawJobs,
  lawQueries,
  marketCommands,
  marketJobs,
  marketQueries,
  tableCommands,
  tableJobs,
  tableMoves,
  tableQueries,
  type tableChanged,
} from "@/lib/trading";
import { trainingCommands, trainingQueries } from "@/lib/training";

export const commands = [
  createAccount,
  foundClub,
  ...inboxCommands,
  ...matchCommands,
  ...squadCommands,
  ...trainingCommands,
  ...groundCommands,
  ...careerCommands,
  ...allianceCommands,
  ...tableCommands,
  ...marketCommands,
  ...lawCommands,
  ...stallCommands,
] as const;

export const queries = [
  ...clubQueries,
  ...inboxQueries,
  ...matchQueries,
  ...groundQueries,
  ...squadQueries,
  ...trainingQueries,
  ...careerQueries,
  ...allianceQueries,
  ...tableQueries,
  ...marketQueries,
  ...lawQueries,
  ...stallQueries,
] as const;

export const jobs = [
  ...groundJobs,
  ...allianceJobs,
  ...tableJobs,
  trade,
  ...marketJobs,
  ...lawJobs,
  ...stallJobs,
] as const;

/** Handlers of one event run in this order. */
export const handlers = [
  signFirstSquad,
  layOutGround,
  ...careerHandlers,
  wakeTraders,
  ...lawHandlers,
  ...stallHandlers,
] as const;

/** The commands that a socket may send, by event name. */
export const moves = { ...tableMoves } as const;

export type GameNews = typeof refresh | typeof noticeArrived | typeof messageSaid | typeof tableChanged;

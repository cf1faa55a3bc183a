import { createAccount } from "@/lib/accounts";
import { allianceCommands, allianceJobs, allianceQueries, type messageSaid } from "@/lib/alliances";
import { careerCommands, careerHandlers, careerQueries } from "@/lib/career";
import { clubQueries, foundClub } from "@/lib/clubs";
import { groundQueries, stockNewGround } from "@/lib/ground";
import { inboxCommands, inboxQueries, type noticeArrived } from "@/lib/inbox";
import { matchCommands, matchQueries } from "@/lib/match";
import type { refresh } from "@/lib/platform";
import { signFirstSquad, squadCommands, squadQueries } from "@/lib/squad";

export const commands = [
  createAccount,
  foundClub,
  ...inboxCommands,
  ...matchCommands,
  ...squadCommands,
  ...careerCommands,
  ...allianceCommands,
] as const;

export const queries = [
  ...clubQueries,
  ...inboxQueries,
  ...matchQueries,
  ...groundQueries,
  ...squadQueries,
  ...careerQueries,
  ...allianceQueries,
] as const;

export const jobs = [...allianceJobs] as const;

/** Handlers of one event run in this order. */
export const handlers = [signFirstSquad, stockNewGround, ...careerHandlers] as const;

/** The commands that a socket may send, by event name. */
export const moves = {} as const;

export type GameNews = typeof refresh | typeof noticeArrived | typeof messageSaid;

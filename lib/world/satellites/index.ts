import { found } from "./commands/found";
import { haul } from "./commands/haul";
import { rename } from "./commands/rename";
import { talkRound } from "./conquest";
import { foundOnArrival } from "./founding";
import { overview } from "./queries/overview";
import { plots } from "./queries/plots";
import { unloadOnArrival } from "./road";

export const satelliteCommands = [found, haul, rename] as const;
export const satelliteQueries = [overview, plots] as const;
export const satelliteHandlers = [foundOnArrival, unloadOnArrival, talkRound] as const;

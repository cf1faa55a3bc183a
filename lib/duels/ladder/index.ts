import { challenge } from "./commands/challenge";
import { paySeason } from "./jobs/pay-season";
import { turnSeason } from "./jobs/turn-season";
import { joinLadder, leaveLadder } from "./joining";
import { league } from "./queries/league";
import { matchup } from "./queries/matchup";
import { record } from "./queries/record";
import { countTrophies } from "./trophies";

export const ladderCommands = [challenge] as const;
export const ladderQueries = [league, matchup, record] as const;
export const ladderJobs = [turnSeason, paySeason] as const;
export const ladderHandlers = [joinLadder, leaveLadder, countTrophies] as const;

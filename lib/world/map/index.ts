import { crown, openArena } from "./arena/turning";
import { arenaHandlers, reviewArena } from "./arena/holding";
import { arenaState } from "./queries/arena";
import { landmarkHandlers } from "./landmarks/claiming";
import { giveUpLandmark } from "./commands/give-up-landmark";
import { recountBonuses } from "./landmarks/holding";
import { placeNewClub } from "./placing";
import { area, region } from "./queries/area";
import { cell } from "./queries/cell";
import { mine } from "./queries/mine";
import { near } from "./queries/near";
import { search } from "./queries/search";

export const mapCommands = [giveUpLandmark] as const;
export const mapQueries = [mine, area, region, cell, near, search, arenaState] as const;
export const mapJobs = [recountBonuses, openArena, reviewArena, crown] as const;
export const mapHandlers = [placeNewClub, ...landmarkHandlers, ...arenaHandlers] as const;

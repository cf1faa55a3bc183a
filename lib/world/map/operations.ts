import { placeNewClub } from "./placing";
import { area, region } from "./queries/area";
import { cell } from "./queries/cell";
import { mine } from "./queries/mine";
import { near } from "./queries/near";
import { search } from "./queries/search";

export const mapQueries = [mine, area, region, cell, near, search] as const;
export const mapHandlers = [placeNewClub] as const;

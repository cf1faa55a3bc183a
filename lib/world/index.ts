import { jointCommands, jointJobs, jointQueries } from "./joint";
import { mapCommands, mapHandlers, mapJobs, mapQueries } from "./map";
import { marchCommands, marchHandlers, marchJobs, marchQueries } from "./marches";
import { satelliteCommands, satelliteHandlers, satelliteQueries } from "./satellites";
import { supporterCommands, supporterHandlers, supporterJobs, supporterQueries } from "./supporters";

export { jointHandlers } from "./joint";
export { planDrawn } from "./joint/plan";
export { presentEra } from "./map/arena/era";
export { prepareMap } from "./map/placing";
export { ARENA_ID, findSite } from "./map/sites";
export { sendMarch } from "./marches/depart";
export { marchDeparted, lootTaken, standsContested } from "./marches/events";
export { forgetOldAwayDays } from "./marches/reports";
export { upstreamOf } from "./marches/upstream";
export { nameSatellite } from "./satellites/naming";
export { loadGarrisons, supporterTotals, troopsAtHome } from "./supporters/garrisons";
export { grantSupporters } from "./supporters/upkeep";

export const worldCommands = [
  ...mapCommands,
  ...supporterCommands,
  ...marchCommands,
  ...satelliteCommands,
  ...jointCommands,
] as const;
export const worldQueries = [
  ...mapQueries,
  ...supporterQueries,
  ...marchQueries,
  ...satelliteQueries,
  ...jointQueries,
] as const;
export const worldJobs = [...mapJobs, ...supporterJobs, ...marchJobs, ...jointJobs] as const;
export const worldHandlers = [...mapHandlers, ...supporterHandlers, ...marchHandlers, ...satelliteHandlers] as const;

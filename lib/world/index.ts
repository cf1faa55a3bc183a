export { mapHandlers } from "./map/operations";
export { prepareMap } from "./map/placing";
export { marchDeparted, lootTaken, standsContested } from "./marches/events";
export { marchCommands, marchHandlers, marchJobs, marchQueries } from "./marches/operations";
export { forgetOldAwayDays } from "./marches/reports";
export { grantSupporters } from "./supporters/upkeep";
export { jointCommands, jointHandlers, jointJobs, jointQueries } from "./joint/operations";
export { planDrawn } from "./joint/plan";

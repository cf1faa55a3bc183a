export { trade, wakeTraders } from "./jobs/trade";
export { populateWorld } from "./populate";
export { stallCommands, stallHandlers, stallJobs, stallQueries } from "./market/operations";

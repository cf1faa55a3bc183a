export { trade, wakeTraders } from "./jobs/trade";
export { populateWorld } from "./populate";

export { populateWorld } from "./populate";

export { mapHandlers } from "./map/operations";
export { prepareMap } from "./map/placing";

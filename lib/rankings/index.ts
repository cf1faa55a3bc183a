import { worldLife } from "./life/queries/world-life";
import { history } from "./queries/history";
import { table } from "./queries/table";

export { battleHandlers } from "./battles";
export { measureLife } from "./life/measure";
export { startRankings, updateRankings } from "./jobs/update";

export const rankingQueries = [table, history, worldLife] as const;

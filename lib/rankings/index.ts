import { battleHandlers } from "./battles";
import { updateRankings } from "./jobs/update";
import { worldLife } from "./life/queries/world-life";
import { history } from "./queries/history";
import { table } from "./queries/table";

export { measureLife } from "./life/measure";
export { startRankings } from "./jobs/update";

export const rankingQueries = [table, history, worldLife] as const;
export const rankingJobs = [updateRankings] as const;
export const rankingHandlers = [...battleHandlers] as const;

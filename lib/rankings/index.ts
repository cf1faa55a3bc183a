import { battleHandlers } from "./battles";
import { updateRankings } from "./jobs/update";
import { history } from "./queries/history";
import { table } from "./queries/table";

export { measureLife } from "./life";
export { rankingsPublished } from "./publish";
export { startRankings } from "./jobs/update";

export const rankingQueries = [table, history] as const;
export const rankingJobs = [updateRankings] as const;
export const rankingHandlers = [...battleHandlers] as const;

import { history } from "./queries/history";
import { table } from "./queries/table";

export { startRankings, updateRankings } from "./jobs/update";

export const rankingQueries = [table, history] as const;

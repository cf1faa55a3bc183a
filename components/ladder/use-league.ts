import { useGameQuery } from "@/components/data/use-game-query";
import { useRefetchAt } from "@/components/data/use-refetch-at";

export function useLeague(): ReturnType<typeof useGameQuery<"ladder.league">> {
  const query = useGameQuery("ladder.league");
  const { challenges, table = [] } = query.data ?? {};
  useRefetchAt(query.refetch, [challenges?.nextAt, ...table.flatMap(({ bar, againAt }) => [bar?.until, againAt])]);
  return query;
}

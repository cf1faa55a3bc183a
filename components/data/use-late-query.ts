import { skipToken, useQuery } from "@tanstack/react-query";
import type { QueryName, View } from "@/lib/game/types";
import { useHasConnected } from "./use-connection";
import { useGameQueryOptions } from "./use-game-query";

const NOT_YET = { queryKey: ["notYet"], queryFn: skipToken } as const;

/**
 * A view that the first paint can do without, such as a count of unread notices. It is first fetched when the socket
 * connects, as every view is. Until then the query isn't named, so a page below is free to prefetch it.
 */
export function useLateQuery<Name extends QueryName>(name: Name): View<Name> | undefined {
  const options = useGameQueryOptions()(name);
  return useQuery<View<Name>>(useHasConnected() ? options : NOT_YET).data;
}

import { keepPreviousData, useQuery, type QueryKey, type UseQueryResult } from "@tanstack/react-query";
import type { QueryInput, QueryName, View } from "@/lib/game/types";
import { queryKey } from "./query-key";
import { RequestError } from "./request-error";
import { useThrowOffline } from "./use-throw-offline";

interface QueryOptions {
  readonly enabled?: boolean;
  /** Goes on showing the last answer while the input changes, as a search box wants. */
  readonly keepPrevious?: boolean;
  /** For figures that change with no news to say so. */
  readonly everyMs?: number;
}

function queryString(input: object): URLSearchParams {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

type OptionsFor = <Name extends QueryName>(
  name: Name,
  input?: QueryInput<Name>,
) => { queryKey: QueryKey; queryFn: () => Promise<View<Name>> };

/** For `useQueries`, when the number of queries changes. */
export function useGameQueryOptions(): OptionsFor {
  const throwOffline = useThrowOffline();
  return (name, input) => ({
    queryKey: queryKey(name, input),
    async queryFn() {
      const response = await fetch(`/api/queries/${name}?${queryString(input ?? {})}`).catch(throwOffline);
      const body = await response.json().catch(throwOffline);
      if (!response.ok) throw new RequestError(body.error);
      return body;
    },
  });
}

/** A query's view, kept fresh by news. Under a `Prefetch` of the same input it has data from the first paint. */
export function useGameQuery<Name extends QueryName>(
  name: Name,
  input?: QueryInput<Name>,
  { enabled, keepPrevious, everyMs }: QueryOptions = {},
): UseQueryResult<View<Name>, RequestError> {
  return useQuery<View<Name>, RequestError>({
    ...useGameQueryOptions()(name, input),
    enabled,
    refetchInterval: everyMs,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

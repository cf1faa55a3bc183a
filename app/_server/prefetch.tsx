import { dehydrate, QueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Hydrate } from "@/components/data/hydrate";
import { queryKey } from "@/components/data/query-key";
import type { QueryInput, QueryName } from "@/lib/game/types";
import { load } from "./load";

type Wanted = QueryName | { [Name in QueryName]: readonly [Name, QueryInput<Name>] }[QueryName];

interface PrefetchProps {
  readonly queries: readonly Wanted[];
  readonly children: ReactNode;
}

/** Loads queries on the server, so that `useGameQuery` below it has them for the first paint. */
export async function Prefetch({ queries, children }: PrefetchProps): Promise<ReactNode> {
  const client = new QueryClient();
  await Promise.all(
    queries.map(async (wanted) => {
      const [name, input] = typeof wanted === "string" ? [wanted] : wanted;
      client.setQueryData(queryKey(name, input), await load(name, input));
    }),
  );
  return <Hydrate json={JSON.stringify(dehydrate(client))}>{children}</Hydrate>;
}

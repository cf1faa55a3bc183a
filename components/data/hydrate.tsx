"use client";

import { HydrationBoundary, useQueryClient, type DehydratedState } from "@tanstack/react-query";
import { useEffect, useMemo, type ReactNode } from "react";
import { hasNewsSince } from "./last-news";
import { refreshQueries } from "./refresh-queries";

/** Fills the query cache from the server. It travels as one JSON text, which React passes on without walking it. */
export function Hydrate({ json, children }: { json: string; children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const state = useMemo(() => JSON.parse(json) as DehydratedState, [json]);
  useEffect(() => {
    // News that came while the page was on its way found nobody listening.
    const overtaken = state.queries.filter((query) => hasNewsSince(query.state.dataUpdatedAt));
    const names = overtaken.map(({ queryKey: [name] }) => String(name));
    if (names.length > 0) void refreshQueries(client, names);
  }, [client, state]);
  return <HydrationBoundary state={state}>{children}</HydrationBoundary>;
}

"use client";

import { HydrationBoundary, type DehydratedState } from "@tanstack/react-query";
import { useMemo, type ReactNode } from "react";

/** Fills the query cache from the server. It travels as one JSON text, which React passes on without walking it. */
export function Hydrate({ json, children }: { json: string; children: ReactNode }): ReactNode {
  const state = useMemo(() => JSON.parse(json) as DehydratedState, [json]);
  return <HydrationBoundary state={state}>{children}</HydrationBoundary>;
}

"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { isPassing } from "./request-error";

const FRESH_FOR_MS = 10_000;
const MAX_RETRIES = 3;

function createClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // "always", since a game on this very machine is reachable when the browser believes it is offline.
      queries: {
        networkMode: "always",
        staleTime: FRESH_FOR_MS,
        retry: (failures, error) => failures < MAX_RETRIES && isPassing(error),
      },
      mutations: { networkMode: "always" },
    },
  });
}

/** The query cache, which every page needs. */
export function GameProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

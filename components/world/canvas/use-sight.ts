import { useQueries, type UseQueryResult } from "@tanstack/react-query";
import { useGameQueryOptions } from "@/components/data/use-game-query";
import type { View } from "@/lib/game/types";
import type { Dot, Place } from "../views";
import type { Sight } from "./sight";

/** Other clubs grow, and shields rise and fall, with no news to those who are only looking. */
const REFETCH_MS = 60_000;

interface InSight {
  readonly places: readonly Place[];
  readonly dots: readonly Dot[];
  readonly isLoading: boolean;
  readonly error: Error | null;
}

function combine(results: UseQueryResult<View<"map.area" | "map.region">>[]): InSight {
  return {
    places: results.flatMap(({ data }) => (data && "places" in data ? data.places : [])),
    dots: results.flatMap(({ data }) => (data && "dots" in data ? data.dots : [])),
    isLoading: results.length === 0 || results.some(({ isPending }) => isPending),
    error: results.find(({ error }) => error)?.error ?? null,
  };
}

/** Loads the squares in view, and nothing else. */
export function useSight({ isFar, squares }: Sight): InSight {
  const optionsFor = useGameQueryOptions();
  const name = isFar ? "map.region" : "map.area";
  return useQueries({
    queries: squares.map((square) => ({ ...optionsFor(name, square), refetchInterval: REFETCH_MS })),
    combine,
  });
}

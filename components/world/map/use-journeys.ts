import { useMemo } from "react";
import { useLateQuery } from "@/components/data/use-late-query";
import type { Cell } from "@/lib/world/rules/map/cells";
import type { JOURNEY_LOOKS } from "../looks";

/** Supporters on the road. Times are real. */
export interface Journey {
  readonly id: string;
  readonly kind: keyof typeof JOURNEY_LOOKS;
  readonly from: Cell & { readonly name: string | null };
  readonly to: Cell & { readonly name: string | null };
  readonly departedAt: number;
  readonly arrivesAt: number;
}

/** The viewer's own movements and those coming to it, soonest first. */
export function useJourneys(): readonly Journey[] {
  const data = useLateQuery("march.list");
  return useMemo(() => {
    const own = (data?.own ?? []).map(({ leg, mission, home, place, ...times }): Journey => {
      if (leg === "back") return { ...times, kind: "back", from: place, to: home };
      return {
        ...times,
        kind: mission === "reinforce" ? "help" : "out",
        from: leg === "out" ? home : place,
        to: place,
      };
    });
    const incoming = (data?.incoming ?? []).map(({ mission, home, place, ...times }): Journey => ({
      ...times,
      kind: mission === "attack" ? "threat" : "help",
      from: home,
      to: place,
    }));
    return [...own, ...incoming].sort((a, b) => a.arrivesAt - b.arrivesAt);
  }, [data]);
}

import { apportion } from "../marches/shares";
import { DRIFT_SHARE, SUPPORTERS } from "./balance";
import { headcount, SUPPORTER_KINDS, together, troopsFrom, type Troops } from "./troops";

/** Who leaves at one mealtime, from each group. Every kind thins alike, and Dealmakers are the last to go. */
export function drifters(groups: readonly Troops[], deficit: number): Troops[] {
  const all = together(groups);
  const fickle = headcount(all) > all.dealmaker ? { ...all, dealmaker: 0 } : all;
  const mouths = SUPPORTER_KINDS.map((kind) => fickle[kind] * SUPPORTERS[kind].eats);
  const spared = apportion(Math.ceil(deficit * DRIFT_SHARE), mouths);
  const leaving = troopsFrom((kind, index) =>
    Math.min(fickle[kind], Math.ceil((spared[index] ?? 0) / SUPPORTERS[kind].eats)),
  );
  return groups.map((_, group) =>
    troopsFrom((kind) => {
      const counts = groups.map((troops) => troops[kind]);
      return apportion(leaving[kind], counts)[group] ?? 0;
    }),
  );
}

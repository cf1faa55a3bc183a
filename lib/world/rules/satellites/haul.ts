import { totalOf } from "@/lib/ground/rules/stock";
import { RESOURCES, type Resource, type Stock } from "@/lib/platform/rules/resources";
import { LORRIES } from "./balance";

/** One end of a haul. */
export interface Depot {
  readonly id: string;
  readonly capacity: number;
  /** What the store could still take, allowing for its escrow and for lorries on their way to it. */
  readonly room: Stock;
  readonly lorriesOut: number;
}

/** Its reason names a text under `errors`, and the rest are that text's parameters. */
export type HaulProblem =
  | { readonly reason: "sameGround" | "emptyLorry" }
  | { readonly reason: "noLorry" | "overloaded"; readonly max: number }
  | { readonly reason: "noRoomThere"; readonly resource: Resource; readonly room: number };

export function haulProblem(from: Depot, to: Depot, cargo: Stock): HaulProblem | undefined {
  if (from.id === to.id) return { reason: "sameGround" };
  if (from.lorriesOut >= LORRIES) return { reason: "noLorry", max: LORRIES };
  if (totalOf(cargo) === 0) return { reason: "emptyLorry" };
  if (totalOf(cargo) > from.capacity) return { reason: "overloaded", max: from.capacity };
  const resource = RESOURCES.find((candidate) => cargo[candidate] > to.room[candidate]);
  return resource && { reason: "noRoomThere", resource, room: to.room[resource] };
}

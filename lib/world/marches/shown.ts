import type { Reader } from "@/lib/platform";
import type { Site } from "../map/sites";
import type { Cell } from "../rules/map/cells";

/** What anyone may know of a place. A free cell has only its cell. */
export interface Place extends Cell {
  readonly id: string | null;
  readonly kind: Site["kind"] | null;
  readonly name: string | null;
}

export const placeOf = ({ id, kind, name, x, y }: Site): Place & Pick<Site, "id" | "kind"> => ({
  id,
  kind,
  name,
  x,
  y,
});

/** For a form that works out real times from the rules' world times. */
export const worldSpeed = ({ runtime }: Reader): number => runtime.timeline.at(-1)?.speed ?? 1;

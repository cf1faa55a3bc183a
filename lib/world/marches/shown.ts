import { z } from "zod";
import { shownTime, type Reader } from "@/lib/platform";
import type { Site } from "../map/sites";
import type { Cell } from "../rules/map/cells";
import type { March } from "./march";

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

export const departureOutput = z.object({ marchId: z.string(), arrivesAt: z.number() });

/** What a command that puts a march on the road answers. */
export const shownDeparture = (reader: Reader, { id, arrivesAt }: March): z.infer<typeof departureOutput> => ({
  marchId: id,
  arrivesAt: shownTime(reader, arrivesAt),
});

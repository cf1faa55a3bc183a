import { HANDOVER_WITHIN } from "../balance";
import type { Visit } from "./dossier";

export type Span = Pick<Visit, "start" | "end">;

/** When the guest arrived minutes after the host left, and how often while the host was there. Both are oldest first. */
export function meetingsOf(guest: readonly Span[], host: readonly Span[]): { handovers: number[]; together: number } {
  const handovers = [];
  let [together, next, leftAt, arrivedAt] = [0, 0, -Infinity, -Infinity];
  for (const { start } of guest) {
    for (let span = host[next]; span && span.start <= start; span = host[++next]) leftAt = Math.max(leftAt, span.end);
    if (start <= leftAt) together++;
    // Only the first arrival takes over.
    else if (start - leftAt <= HANDOVER_WITHIN && arrivedAt < leftAt) handovers.push(start);
    arrivedAt = start;
  }
  return { handovers, together };
}

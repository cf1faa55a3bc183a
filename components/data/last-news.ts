import { serverNow, SLOW_PAGE_MS } from "@/components/ui/use-now";

let heardAt = -Infinity;

export function noteNews(): void {
  heardAt = serverNow();
}

/** Whether this tab may have had news since a moment on the server's clock. */
export const hasNewsSince = (at: number): boolean => heardAt > at - SLOW_PAGE_MS;

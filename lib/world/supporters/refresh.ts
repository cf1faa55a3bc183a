import { refresh, type Context } from "@/lib/platform";

/** Has these clubs' open tabs fetch their supporters and movements again. */
export function refreshSupporters(context: Context, clubIds: readonly (string | null)[]): void {
  const listeners = [...new Set(clubIds)].filter((clubId) => clubId !== null);
  context.tell(listeners, refresh, { queries: ["supporters", "march", "ground.overview"] });
}

import type { Reader } from "@/lib/platform";
import { hoursAndMinutes, type WorldInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";

export function waitUntil({ now, runtime }: Reader, time: WorldInstant): Record<"days" | "hours" | "minutes", number> {
  const { hours, minutes } = hoursAndMinutes(toReal(runtime.timeline, time) - now);
  return { days: Math.floor(hours / 24), hours: hours % 24, minutes };
}

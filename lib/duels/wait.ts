import { shownTime, type Reader } from "@/lib/platform";
import { hoursAndMinutes } from "@/lib/platform/rules/time";

/** The real wait until a world time, as the parameters of a message. */
export const waitUntil = (reader: Reader, at: number): Record<"hours" | "minutes", number> =>
  hoursAndMinutes(shownTime(reader, at) - reader.now);

/** The same for a wait that may run to days. */
export function longWaitUntil(reader: Reader, at: number): Record<"days" | "hours" | "minutes", number> {
  const { hours, minutes } = waitUntil(reader, at);
  return { days: Math.floor(hours / 24), hours: hours % 24, minutes };
}

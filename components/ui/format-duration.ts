const secondsIn = (milliseconds: number): number => Math.max(0, Math.ceil(milliseconds / 1000));
const twoDigits = (count: number): string => String(count % 60).padStart(2, "0");

/** The two largest units of a wait: `2 d 3 h`, `3 h 05 min`, `4 min 09 s`. The same in both languages. */
export function formatWait(milliseconds: number): string {
  const seconds = secondsIn(milliseconds);
  const [minutes, hours, days] = [Math.floor(seconds / 60), Math.floor(seconds / 3600), Math.floor(seconds / 86_400)];
  if (days > 0) return `${days} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${twoDigits(minutes)} min`;
  return minutes > 0 ? `${minutes} min ${twoDigits(seconds)} s` : `${seconds} s`;
}

/** A length of time that isn't running, and so can do without a unit that is zero. */
export const formatDuration = (milliseconds: number): string => formatWait(milliseconds).replace(/ 0+ \w+$/, "");

/** The last hour as `4:09`. It is shorter, but would pass for a time of day anywhere that it isn't seen to run. */
export function formatTimer(milliseconds: number): string {
  const seconds = secondsIn(milliseconds);
  return seconds < 3600 ? `${Math.floor(seconds / 60)}:${twoDigits(seconds)}` : formatWait(milliseconds);
}

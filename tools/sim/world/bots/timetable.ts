import { seededRandom } from "@/lib/platform/rules/random";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { KEEN, type Style } from "./styles";

export interface Sitting {
  readonly start: number;
  readonly end: number;
  /** The first of its day, when the bot also sees to whatever needs doing only once a day. */
  readonly isMorning: boolean;
}

const LENGTH = { first: 20 * MINUTE, usual: 5 * MINUTE } as const;
const BETWEEN_VISITS = 7 * HOUR;
const DAYS_OF_THE_WEEK = [0, 3];

/** A bot's sitting of that number, from 0, in world time. Everyone's first is as the world begins. */
export function sittingOf(clubId: string, style: Style, count: number): Sitting {
  const [rises, random] = [seededRandom("rises", clubId).int(MINUTE, HOUR), seededRandom("sitting", clubId, count)];
  const from = (start: number, isMorning = true): Sitting => ({ start, end: start + LENGTH.usual, isMorning });
  if (count === 0) return { start: rises, end: rises + LENGTH.first, isMorning: true };
  if (KEEN.includes(style)) {
    const [morning, turn] = [Math.floor(count / 3) * DAY + rises, count % 3];
    return turn === 0 ? from(morning) : from(morning + turn * BETWEEN_VISITS + random.int(-HOUR, HOUR), false);
  }
  const day = style === "coach" ? count : Math.floor(count / 2) * 7 + (DAYS_OF_THE_WEEK[count % 2] ?? 0);
  return from(day * DAY + rises + random.int(0, 2 * BETWEEN_VISITS));
}

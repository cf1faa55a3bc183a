import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { may, outranks, type Role } from "./permissions";

export const CHAT_MESSAGE = { min: 1, max: 300 } as const;
export const CIRCULAR_TEXT = { min: 1, max: 500 } as const;
export const MAX_ACTIVE_CIRCULARS = 3;
export const CIRCULARS_LISTED = 30;

// On the real clock, since people read at the same pace however fast the world runs.
export const CHAT_RATE = { max: 10, per: MINUTE } as const;
export const CHAT_HISTORY = { messages: 500, age: 7 * DAY } as const;
export const CIRCULAR_HOURS = { min: 1, max: 7 * 24, usual: 24 } as const;
/** For each officer, so that ending and sending again can't keep a dismissed banner in everyone's face. */
export const CIRCULAR_RATE = { max: 10, per: DAY } as const;
export const CIRCULARS_KEPT_FOR = 30 * DAY;

/** An officer ends their own circulars, and those of anyone now below them or gone. */
export function mayEndCircular(
  officer: { clubId: string; role: Role },
  author: { clubId: string; role: Role } | undefined,
): boolean {
  if (!may(officer.role, "sendCirculars")) return false;
  return !author || author.clubId === officer.clubId || outranks(officer.role, author.role);
}

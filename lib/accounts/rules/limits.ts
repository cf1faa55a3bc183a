import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";

export const ACCOUNT_NAME = { min: 1, max: 60 } as const;
export const PASSWORD = { min: 8, max: 200 } as const;
export const MAX_EMAIL_LENGTH = 254;
export const SESSION_DAYS = 30;
/** Any request is a visit, but it is written down only this often. */
export const VISIT_GRAIN = MINUTE;
/** A link that resets a password, and one that makes the first operator. */
export const RESET_LINK_LASTS = 2 * HOUR;
export const OPERATOR_LINK_LASTS = 7 * DAY;
/** How long someone who has typed their password may take at a provider's own page. */
export const LINKING_TAKES = 10 * MINUTE;
export const RESET_MAILS = { max: 3, per: HOUR } as const;

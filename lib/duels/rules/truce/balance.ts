import { HOUR } from "@/lib/platform/rules/time";

/** On the world clock, from a person's founding of a club. */
export const BEGINNERS_PROTECTION = 72 * HOUR;

/** From a ban until the club's satellites can be raided and conquered: time for an appeal. */
export const BANNED_SATELLITES_SAFE_FOR = 72 * HOUR;

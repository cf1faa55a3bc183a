import { HOUR } from "@/lib/platform/rules/time";

/** On the world clock, from a person's founding of a club. */
export const BEGINNERS_PROTECTION = 72 * HOUR;

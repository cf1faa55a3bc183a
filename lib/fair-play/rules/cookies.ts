import { DAY, SECOND } from "@/lib/platform/rules/time";

/** What the browser worked out about itself. */
export const FINGERPRINT_COOKIE = { name: "banda-print", seconds: DAY / SECOND } as const;

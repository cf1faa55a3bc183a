import { DAY, SECOND } from "@/lib/platform/rules/time";

/** A random value that the server gives each browser. */
export const DEVICE_COOKIE = { name: "banda-device", seconds: (365 * DAY) / SECOND } as const;
/** What the browser worked out about itself. */
export const FINGERPRINT_COOKIE = { name: "banda-print", seconds: DAY / SECOND } as const;

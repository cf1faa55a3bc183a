import { SECOND } from "@/lib/platform/rules/time";

/** A sidecar renews its lease every so often, and is taken to have crashed once it has lapsed. Real time. */
export const SIDECAR_LEASE = { renewEvery: 10 * SECOND, lapsesAfter: 30 * SECOND } as const;

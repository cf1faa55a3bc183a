import type { Context } from "@/lib/platform";
import { after, type RealInstant } from "@/lib/platform/rules/time";
import { ANSWER_AFTER, ANSWER_GRACE } from "./rules/balance";

/** Whether this job fell due while the server was off. A computer club then puts it off, and does nothing as of the past. */
export const wasMissed = ({ runtime, now }: Context): boolean => runtime.clock.now() - now > ANSWER_GRACE;

/** A few seconds from the present, which in a late job is not its "now". */
export const shortly = ({ runtime }: Context): RealInstant => after(runtime.clock.now(), ANSWER_AFTER.addressed);

/**
 * A browser logs every 4xx as an error, but a refusal is an ordinary answer. A request with this header gets its 4xx as
 * a 200, with the true status under the same name.
 */
export const QUIET_REFUSAL = "Banda-Quiet-Refusal";

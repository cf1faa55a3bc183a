/** An account with a balance, which can't go below zero. */
export type Holding = `${"store" | "till" | "escrow"}:${string}`;
/** Where resources enter the world. It keeps no balance, so that busy ones are never a row to queue for. */
export type Source = `source:${string}`;
/** Where they leave it. */
export type Sink = `sink:${string}`;

export function isHolding(account: Holding | Source | Sink): account is Holding {
  return !account.startsWith("source:") && !account.startsWith("sink:");
}

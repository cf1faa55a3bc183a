import type { Resource } from "@/lib/platform/rules/resources";

export const FORMS = ["sealed", "handshake"] as const;
export type Form = (typeof FORMS)[number];

export const OUTCOMES = ["honoured", "short", "snatched"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Answer = "accept" | "snatch";

export interface Terms {
  readonly form: Form;
  readonly gives: Resource;
  readonly giveAmount: number;
  readonly asks: Resource;
  readonly askAmount: number;
}

/** What would change hands. The offerer promised and delivers; the taker is asked and pays. */
export interface Deal {
  readonly promised: number;
  readonly delivered: number;
  readonly asked: number;
  readonly paid: number;
  readonly fee: number;
  readonly outcome: Outcome;
  readonly culprit: "offerer" | "taker" | null;
  /** The part of what the other side handed over that the culprit did not pay for. */
  readonly loss: number;
}

export const feeOn = (amount: number, feePercent: number): number => Math.ceil((amount * feePercent) / 100);

/** A part is priced in proportion, rounded up so that many small parts are never cheaper than the whole. */
export function priceOf(offer: Pick<Terms, "giveAmount" | "askAmount">, amount: number): number {
  return Math.ceil((offer.askAmount * amount) / offer.giveAmount);
}

export function sealedDeal(offer: Terms & { left: number; feeLeft: number }, amount: number): Deal {
  const price = priceOf(offer, amount);
  const fee = Math.ceil((offer.feeLeft * amount) / offer.left);
  return {
    promised: amount,
    delivered: amount,
    asked: price,
    paid: price,
    fee,
    outcome: "honoured",
    culprit: null,
    loss: 0,
  };
}

/** Each side hands over the lesser of what was named and what it holds. Whoever keeps less of his word is to blame. */
export function handshakeDeal(offer: Terms, answer: Answer, holds: { offerer: number; taker: number }): Deal {
  const [promised, asked] = [offer.giveAmount, offer.askAmount];
  const delivered = Math.min(promised, holds.offerer);
  const paid = answer === "snatch" ? 0 : Math.min(asked, holds.taker);
  const moved = { promised, delivered, asked, paid, fee: 0 };
  if (answer === "snatch") return { ...moved, outcome: "snatched", culprit: "taker", loss: delivered };
  const overpaid = paid - Math.ceil((asked * delivered) / promised);
  if (overpaid > 0) return { ...moved, outcome: "short", culprit: "offerer", loss: overpaid };
  const unpaid = delivered - Math.ceil((promised * paid) / asked);
  if (unpaid > 0) return { ...moved, outcome: "short", culprit: "taker", loss: unpaid };
  return { ...moved, outcome: "honoured", culprit: null, loss: 0 };
}

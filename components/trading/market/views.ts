import type { View } from "@/lib/game/types";
import type { Resource } from "@/lib/platform/rules/resources";

export type Own = View<"market.mine">;
export type OfferView = View<"market.board">["offers"][number];
export type Quote = View<"market.quote">;
export type Trade = View<"market.history">["trades"][number];

/** What the club came to the market for. */
export interface Need {
  readonly want?: Resource | undefined;
  readonly amount?: number | undefined;
}

/** A command that moves goods changes the store in the top bar as well. */
export const MOVES_GOODS = { refreshes: ["market", "law", "ground"] } as const;

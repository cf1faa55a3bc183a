import { clubFounded } from "@/lib/clubs";
import { defineHandler, transfer, type Holding } from "@/lib/platform";
import { STARTING_STOCK } from "./rules/balance";

/** A home ground shares its club's id. */
export const storeOf = (groundId: string): Holding => `store:${groundId}`;

export const stockNewGround = defineHandler(clubFounded, (context, { clubId }) =>
  transfer(context, { from: "source:founding", to: storeOf(clubId), amounts: STARTING_STOCK, reason: "founding" }),
);

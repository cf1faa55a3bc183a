import { clubFrozen, tradingBarred } from "@/lib/fair-play";
import { defineHandler } from "@/lib/platform";
import { withdrawOffers } from "./offers";

/** Whoever may not trade leaves no offer behind for others to take. */
export const barredTraderHandlers = [tradingBarred, clubFrozen].map((event) =>
  defineHandler(event, (context, { clubId }) => withdrawOffers(context, clubId)),
);

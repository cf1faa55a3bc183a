import type { CommandInput } from "@/lib/game/types";
import type { Person } from "./world";

type Terms = Partial<CommandInput<"market.offer">>;

/** 100 corn for 100 coffee, to everyone, unless `terms` say otherwise. */
async function offer(offerer: Person, form: Terms["form"], terms: Terms) {
  const usual = { gives: "corn", giveAmount: 100, asks: "coffee", askAmount: 100 } as const;
  return { offerId: (await offerer.do("market.offer", { form, ...usual, ...terms })).offerId };
}

export const sealed = (offerer: Person, terms: Terms = {}) => offer(offerer, "sealed", terms);
export const handshake = (offerer: Person, terms: Terms = {}) => offer(offerer, "handshake", terms);

/** The victim offers a handshake and the snatcher snatches it. */
export async function snatchFrom(victim: Person, snatcher: Person, terms: Terms = {}) {
  await snatcher.do("market.snatch", await handshake(victim, { openToBadNames: true, ...terms }));
  return { tradeId: (await victim.ask("market.history")).trades[0].id };
}

export const stockOf = (club: Person) => club.ask("ground.stock");
export const nameOf = async (club: Person) => (await club.ask("market.reputation", { clubId: club.clubId })).reputation;
export const noticesOf = async (club: Person) => (await club.ask("inbox.list")).notices.map(({ kind }) => kind);
export const offersTo = async (club: Person, filters = {}) => (await club.ask("market.board", filters)).offers;

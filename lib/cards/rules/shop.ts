import { PRICE, SEASON_PACKS } from "./balance";

export const dayOf = (worldTime: number): number => Math.floor(worldTime / PRICE.resetsEvery);

export function boughtToday({ boughtOn, bought }: { boughtOn: number; bought: number }, worldTime: number): number {
  return boughtOn === dayOf(worldTime) ? bought : 0;
}

export const priceAfter = (bought: number): number => Math.round(PRICE.first * PRICE.rise ** bought);

export const packsForSeason = (position: number): number =>
  SEASON_PACKS.find(({ upTo }) => position <= upTo)?.packs ?? 0;

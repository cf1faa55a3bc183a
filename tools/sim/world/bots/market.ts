import { APPETITE } from "@/lib/computer-clubs/rules/balance";
import type { Ground } from "@/lib/ground";
import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import { productionOf } from "@/lib/ground/rules/production";
import { minus, stockFrom, totalOf } from "@/lib/ground/rules/stock";
import { costOf } from "@/lib/ground/rules/works";
import { RESOURCES, type Resource, type Stock } from "@/lib/platform/rules/resources";
import { loadParty, type Offer } from "@/lib/trading";
import { REPUTATION, STANDING_RATE } from "@/lib/trading/rules/market/balance";
import { priceOf } from "@/lib/trading/rules/market/deal";
import { hasGoodName } from "@/lib/trading/rules/market/reputation";
import { look, type Bot } from "./bot";

const RECIPE = costOf("clubhouse", MAX_LEVEL);
/** Of an hour's production. Less is not worth the bother. */
const SMALLEST_DEAL = 0.25;

/** How much it has of each resource over the proportions that buildings take. Below zero is what it lacks. */
function spareOf(stock: Stock): Stock {
  const works = totalOf(stock) / totalOf(RECIPE);
  return minus(
    stock,
    stockFrom((resource) => Math.round(RECIPE[resource] * works)),
  );
}

/** Cheapest first. Nobody deals with a club that has robbed him until it is forgotten. */
function offersFor({ context: { db, worldNow }, clubId }: Bot): Promise<Offer[]> {
  return db.$queryRaw`
    SELECT id, form::text, "offererId", gives, "giveAmount", asks, "askAmount", "left", price FROM "MarketOffer" offer
    WHERE status = 'open' AND "offererId" <> ${clubId} AND (audience = 'everyone' OR "targetId" = ${clubId})
      AND NOT EXISTS (
        SELECT FROM "MarketTrade" WHERE "offererId" = ${clubId} AND "culpritId" = offer."offererId"
          AND "worldAt" > ${worldNow - REPUTATION.fadesOver}::float8)
    ORDER BY price, at, "offererId", gives, asks`;
}

/** The largest first, for as long as his name lets him near them. */
async function snatch(bot: Bot, offers: readonly Offer[]): Promise<void> {
  for (const { id } of offers.filter(({ form }) => form === "handshake").sort((one, other) => other.left - one.left)) {
    if ((await loadParty(bot.context, bot.clubId)).reputation.name === "bad") return;
    await bot.try("market.snatch", { offerId: id });
  }
}

/** Takes what beats the stalls, gives what it lacks and asks what it can spare. */
export async function takeOffers(bot: Bot, before: Ground): Promise<Ground> {
  const isSnatcher = bot.style === "snatcher";
  if (isSnatcher) await snatch(bot, await offersFor(bot));
  let home = isSnatcher ? await look(bot) : before;
  // A snatcher never pays for a handshake, so any that is left is closed to him.
  for (const offer of (await offersFor(bot)).filter(({ form }) => !isSnatcher || form === "sealed")) {
    const { id: offerId, form, gives, asks, left, price } = offer;
    const spare = spareOf(home.stock);
    const useful = Math.floor(Math.min(left, -spare[gives], spare[asks] / price));
    const amount = form === "sealed" ? useful : left;
    const isWanted = useful >= Math.min(left / 2, totalOf(productionOf(home))) && useful >= amount / 2;
    if (!isWanted || price >= STANDING_RATE || priceOf(offer, amount) > home.stock[asks]) continue;
    if (await bot.try("market.accept", { offerId, amount })) home = await look(bot);
  }
  return home;
}

/** Walks past the stalls for the computer clubs' handshakes, if it has goods to spare for them. */
export async function askForHandshakes(bot: Bot, home: Ground): Promise<void> {
  if (spareOf(home.stock)[home.good] > totalOf(productionOf(home))) await bot.try("market.visit", {});
}

/** An honest offerer takes back what he can no longer deliver. Each morning he clears his stall. */
export async function tidyStall(bot: Bot, { stock }: Ground): Promise<void> {
  const where = { offererId: bot.clubId, status: "open" } as const;
  const open = (await bot.context.db.marketOffer.findMany({
    where,
    orderBy: [{ at: "asc" }, { asks: "asc" }],
  })) as Offer[];
  for (const { id, form, gives, left } of open) {
    if (bot.isMorning || (form === "handshake" && stock[gives] < left)) await bot.try("market.cancel", { offerId: id });
  }
}

/** Offers what it has most to spare for each of the two things that it most lacks, one for one. */
export async function postOffers(bot: Bot): Promise<void> {
  const { stock, hourly, room, reputation } = await loadParty(bot.context, bot.clubId);
  const spare = { ...spareOf(stock) };
  const byNeed = (): Resource[] => RESOURCES.toSorted((one, other) => spare[one] - spare[other]);
  for (const [place, asks] of byNeed().slice(0, 2).entries()) {
    const gives = byNeed().at(-1) ?? asks;
    // The first is sized for the computer clubs, who answer at once, but shake hands only with a good name.
    const amount = Math.min(-spare[asks], spare[gives], room[asks], hourly * APPETITE.hours);
    if (amount < hourly * SMALLEST_DEAL) return;
    const form = place === 0 && !hasGoodName(reputation) ? "sealed" : "handshake";
    await bot.try("market.offer", { form, gives, giveAmount: amount, asks, askAmount: amount });
    spare[gives] -= amount;
    spare[asks] += amount;
  }
}

import { loadBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { worldInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { loadCounts } from "../counts";
import { PACKS_LISTED, PRICE, type PackSource } from "../rules/balance";
import { packsToGuarantee } from "../rules/draw";
import { boughtToday, dayOf, priceAfter } from "../rules/shop";
import { contentsSchema } from "../rules/sticker";

export const packs = defineQuery({
  name: "cards.packs",
  summary:
    "The packs on the club's shelf, oldest first, and the price of another. One that has been opened shows its cards",
  access: anyClub,
  input: nothing,
  async run({ db, worldNow, runtime }, { clubId }) {
    const [{ kit }, counts, rows] = await Promise.all([
      loadBadge(db, clubId),
      loadCounts(db, clubId),
      // Opened ones come first, so that a pack bought and opened over a crowded shelf is listed.
      db.$queryRaw<{ id: string; source: PackSource; contents: unknown; waiting: number }[]>`
        SELECT id, source, contents, count(*) OVER ()::int AS waiting FROM "Pack"
        WHERE "clubId" = ${clubId} AND "putAwayAt" IS NULL ORDER BY contents, "grantedAt", id LIMIT ${PACKS_LISTED}`,
    ]);
    const bought = boughtToday(counts, worldNow);
    const tomorrow = worldInstant((dayOf(worldNow) + 1) * PRICE.resetsEvery);
    return {
      kit,
      waiting: rows[0]?.waiting ?? 0,
      packs: rows.map(({ id, source, contents }) => ({
        id,
        source,
        cards: contents ? contentsSchema.parse(contents).cards : null,
      })),
      price: priceAfter(bought),
      priceFallsAt: bought > 0 ? toReal(runtime.timeline, tomorrow) : null,
      untilGuarantee: packsToGuarantee(counts.packsOpened),
    };
  },
});

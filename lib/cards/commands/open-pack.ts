import { z } from "zod";
import { anyClub, defineCommand, idInput, missing, nothing, refuse, type Context, type Db } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { loadRegulars, ownClub, refreshCards } from "../album";
import { loadCounts, storeCounts } from "../counts";
import { newId } from "../packs";
import { ALBUM_ROOM, CARDS_A_PACK, type PackSource } from "../rules/balance";
import { drawPack } from "../rules/draw";
import { inventFace, toStoredFace } from "../rules/faces";
import { contentsSchema, packedCardSchema, stickerOf, type PackedCard } from "../rules/sticker";

const packInput = z.object({ packId: idInput });

async function ownPack(db: Db, clubId: string, id: string): Promise<{ source: string; contents: unknown }> {
  const pack = await db.pack.findFirst({ where: { id, clubId } });
  if (!pack) throw missing("cards.unknownPack");
  return pack;
}

/** Draws five cards from a secret seed, and files them in the album. */
async function deal({ db }: Context, clubId: string, source: PackSource): Promise<PackedCard[]> {
  const held = await db.card.count({ where: { clubId } });
  if (held + CARDS_A_PACK > ALBUM_ROOM) throw refuse("cards.albumFull", { max: ALBUM_ROOM });
  const [squad, { packsOpened }] = [await loadRegulars(db, clubId), await loadCounts(db, clubId)];
  const random = freshRandom();
  const dealt = drawPack(random, { source, opened: packsOpened, squad }).map(({ tier, copyOf, guaranteed }) => {
    const id = newId();
    const player = copyOf ?? inventFace(random, id, tier, squad);
    return {
      row: { id, clubId, tier, ...(copyOf ? { playerId: copyOf.id } : { face: toStoredFace(player) }) },
      card: { id, ...stickerOf(player, tier), isNew: !copyOf, guaranteed },
    };
  });
  await db.card.createMany({ data: dealt.map(({ row }) => row) });
  await storeCounts(db, clubId, { packsOpened: packsOpened + 1 });
  return dealt.map(({ card }) => card);
}

export const openPack = defineCommand({
  name: "cards.openPack",
  summary: "Draws a pack's cards and puts them in the album. Asked again, it gives the same cards and adds none",
  access: anyClub,
  input: packInput,
  output: z.object({ cards: z.array(packedCardSchema) }),
  subjects: ownClub,
  async run(context, { clubId }, { packId }) {
    const { source, contents } = await ownPack(context.db, clubId, packId);
    if (contents) return { cards: contentsSchema.parse(contents).cards };
    const cards = await deal(context, clubId, source as PackSource);
    await context.db.pack.updateMany({ where: { id: packId }, data: { contents: { version: 1, cards } } });
    refreshCards(context, clubId);
    return { cards };
  },
});

export const putAway = defineCommand({
  name: "cards.putAway",
  summary: "Says that an opened pack's cards have been seen, so that it is not shown again",
  access: anyClub,
  input: packInput,
  output: nothing,
  subjects: ownClub,
  async run(context, { clubId }, { packId }) {
    const { db, now } = context;
    if (!(await ownPack(db, clubId, packId)).contents) throw refuse("cards.stillSealed");
    await db.pack.updateMany({ where: { id: packId, putAwayAt: null }, data: { putAwayAt: new Date(now) } });
    refreshCards(context, clubId);
    return {};
  },
});

import { z } from "zod";
import { anyClub, defineCommand, idInput, refuse } from "@/lib/platform";
import { fullName } from "@/lib/squad/rules/names";
import { cardsNamed, hasFanzone, loadAlbum, ownClub, refreshCards } from "../album";
import { loadCounts, storeCounts } from "../counts";
import { grantPacks } from "../packs";
import { recycle } from "../rules/album";
import { ALBUM_ROOM } from "../rules/balance";

export const recycleCards = defineCommand({
  name: "cards.recycle",
  summary: "Recycles spare copies and new faces in the Fanzone. Points that don't make a whole pack are kept",
  access: anyClub,
  input: z.object({ cardIds: z.array(idInput).min(1).max(ALBUM_ROOM) }),
  output: z.object({ packs: z.int(), pulp: z.int() }),
  subjects: ownClub,
  async run(context, { clubId }, { cardIds }) {
    const { db } = context;
    if (!(await hasFanzone(db, clubId))) throw refuse("cards.noFanzone");
    const album = await loadAlbum(db, clubId);
    const cards = cardsNamed(album, cardIds);
    const owner = album.squad.find(({ id }) => cardIds.includes(id));
    if (owner) throw refuse("cards.ownCard", { player: fullName(owner) });
    const { packs, pulp } = recycle(cards, (await loadCounts(db, clubId)).pulp);
    await db.card.deleteMany({ where: { id: { in: cardIds } } });
    await storeCounts(db, clubId, { pulp });
    await grantPacks(context, "recycling", [{ clubId, count: packs }]);
    refreshCards(context, clubId);
    return { packs, pulp };
  },
});

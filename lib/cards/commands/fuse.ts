import { z } from "zod";
import { anyClub, defineCommand, idInput, refuse } from "@/lib/platform";
import { loadExperience, raiseTier } from "@/lib/squad";
import { TIERS } from "@/lib/squad/rules/tiers";
import { cardsNamed, loadAlbum, ownClub, refreshCards } from "../album";
import { fuse } from "../rules/album";
import { CARDS_A_FUSION } from "../rules/balance";

export const fuseCards = defineCommand({
  name: "cards.fuse",
  summary:
    "Fuses three identical cards into one of the next tier. A player's own card has his id, and is the one to rise",
  access: anyClub,
  input: z.object({ cardIds: z.array(idInput).length(CARDS_A_FUSION) }),
  output: z.object({ cardId: z.string(), tier: z.literal(TIERS) }),
  subjects: ownClub,
  async run(context, { clubId }, { cardIds }) {
    const { db } = context;
    const cards = cardsNamed(await loadAlbum(db, clubId), cardIds);
    const experience = await loadExperience(db, clubId);
    const fusion = fuse(cards, experience.get(cards[0]?.playerId ?? "") ?? 0);
    if (fusion.problem === "barNotFull") throw refuse("cards.barNotFull", { missing: fusion.missing });
    if (fusion.problem) throw refuse(`cards.${fusion.problem}`);
    const { rises, to, spent } = fusion;
    await db.card.deleteMany({ where: { id: { in: spent.map(({ id }) => id) } } });
    if (rises.kind === "own") await raiseTier(context, clubId, rises.playerId, to);
    else await db.card.updateMany({ where: { id: rises.id }, data: { tier: to } });
    refreshCards(context, clubId);
    return { cardId: rises.id, tier: to };
  },
});

import { loadBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadExperience } from "@/lib/squad";
import { hasFanzone, loadAlbum } from "../album";
import { loadCounts } from "../counts";
import { ownCard } from "../rules/album";
import { stickerOf } from "../rules/sticker";

export const album = defineQuery({
  name: "cards.album",
  summary: "Each player's card, experience and spare copies, the new faces, and the points kept from recycling",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const [{ kit }, { squad, faces, cards }, experience, { pulp }, canRecycle] = await Promise.all([
      loadBadge(db, clubId),
      loadAlbum(db, clubId),
      loadExperience(db, clubId),
      loadCounts(db, clubId),
      hasFanzone(db, clubId),
    ]);
    return {
      kit,
      pulp,
      canRecycle,
      players: squad.map((player) => ({
        ...stickerOf(player),
        number: player.number,
        onTrial: player.onTrial,
        experience: experience.get(player.id) ?? 0,
        cards: [ownCard(player), ...cards.filter(({ kind, playerId }) => kind === "spare" && playerId === player.id)],
      })),
      faces: faces.map((face) => {
        const { age, foot, archetype, personality, job, asks, attributes } = face;
        return { ...stickerOf(face), age, foot, archetype, personality, job, asks, attributes };
      }),
    };
  },
});

import { z } from "zod";
import { anyClub, defineCommand, idInput, missing, refuse } from "@/lib/platform";
import { changeSquad } from "@/lib/squad";
import { MAX_SQUAD } from "@/lib/squad/rules/balance";
import { takeOnTrial } from "@/lib/squad/rules/recruits";
import { loadAlbum, ownClub, refreshCards } from "../album";

export const inviteFace = defineCommand({
  name: "cards.invite",
  summary: "Brings a new face from the album to the club, on trial. His card becomes his own",
  access: anyClub,
  input: z.object({ cardId: idInput }),
  output: z.object({ playerId: z.string() }),
  subjects: ownClub,
  async run(context, { clubId }, { cardId }) {
    const { db } = context;
    const face = (await loadAlbum(db, clubId)).faces.find(({ id }) => id === cardId);
    if (!face) throw missing("cards.unknownFace");
    await changeSquad(db, clubId, (squad) => {
      if (squad.players.length >= MAX_SQUAD) throw refuse("cards.squadFull", { max: MAX_SQUAD });
      return takeOnTrial(squad, face);
    });
    await db.card.deleteMany({ where: { id: cardId } });
    refreshCards(context, clubId, "squad", "career", "ground");
    return { playerId: face.id };
  },
});

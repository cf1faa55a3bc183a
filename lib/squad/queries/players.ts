import { loadBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadSquadState } from "../players";
import { loadSeasonRecords } from "../records";

export const players = defineQuery({
  name: "squad.players",
  summary: "The club's players, with their attributes and their figures season by season",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const [{ kit }, { players: squad, familiarity, signingsLeft }, records] = await Promise.all([
      loadBadge(db, clubId),
      loadSquadState(db, clubId),
      loadSeasonRecords(db, clubId),
    ]);
    const recordsOf = (id: string): typeof records => records.filter(({ playerId }) => playerId === id);
    return {
      kit,
      familiarity,
      signingsLeft,
      players: squad.map((player) => ({ ...player, records: recordsOf(player.id) })),
    };
  },
});

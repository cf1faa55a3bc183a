import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadLineup, loadSquad } from "@/lib/squad";
import { loadGhostBoard } from "../ghost-board";

export const ghostBoard = defineQuery({
  name: "match.ghostBoard",
  summary: "Your Ghost Board, how many rules it may hold, and the players that a rule can name",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const [board, squad, { eleven, bench }] = await Promise.all([
      loadGhostBoard(db, clubId),
      loadSquad(db, clubId),
      loadLineup(db, clubId),
    ]);
    const players = squad.map(({ id, lastName, number }) => ({ id, name: lastName, number }));
    return { ...board, players, eleven, bench };
  },
});

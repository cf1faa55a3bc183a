import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { loadSquad } from "@/lib/squad";
import { requireSoundBoard, rulesInput, storeGhostRules } from "../ghost-board";

export const saveGhostBoard = defineCommand({
  name: "match.saveGhostBoard",
  summary: "Replaces the IF/THEN rules that run your side when you don't watch. They apply from the next match",
  access: anyClub,
  input: rulesInput,
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run({ db }, { clubId }, { rules }) {
    await requireSoundBoard(db, clubId, rules, await loadSquad(db, clubId));
    await storeGhostRules(db, clubId, rules);
    return {};
  },
});

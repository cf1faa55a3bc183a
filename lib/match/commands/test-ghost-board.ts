import { z } from "zod";
import { anyClub, defineCommand } from "@/lib/platform";
import { loadLineup, loadSquad } from "@/lib/squad";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";
import { requireSoundBoard, rulesInput } from "../ghost-board";
import { bySide, eventSchema } from "../live/schemas";
import { playUnwatched } from "../open";
import { teamSheet } from "../rules/sheet";

export const testGhostBoard = defineCommand({
  name: "match.testGhostBoard",
  summary: "Plays your side, run by these rules, against a copy of your squad. It costs and changes nothing",
  access: anyClub,
  input: rulesInput,
  output: z.object({ score: bySide(z.int()), events: z.array(eventSchema) }),
  hot: true,
  rateLimit: "wholeMatch",
  subjects: () => [],
  async prepare({ db, runtime }, { clubId }, { rules }) {
    const [squad, lineup] = [await loadSquad(db, clubId), await loadLineup(db, clubId)];
    await requireSoundBoard(db, clubId, rules, squad);
    const twins = squad.map((player, at) => ({ ...player, id: `twin-${at}` }));
    return playUnwatched(runtime, {
      home: { ...teamSheet(squad, lineup, "person"), ghostBoard: rules },
      away: teamSheet(twins, pickLineup(twins), "computer"),
      ground: "neutral",
    });
  },
  run: async (_context, _coach, _input, { score, events }) => ({
    score,
    events: events.filter(({ type }) => type === "ghostRule"),
  }),
});

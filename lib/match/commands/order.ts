import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand } from "@/lib/platform";
import { lineupSchema } from "@/lib/squad/rules/lineup";
import { prepareIntervention } from "../live/intervention";
import { passageSchema } from "../live/schemas";
import { changeInput, storeChange } from "../live/store";

export const giveOrder = defineCommand({
  name: "match.order",
  summary: "Changes formation, players or instructions: at once if the ball is dead, else when it next is",
  access: anyClub,
  input: changeInput.extend({ order: lineupSchema }),
  output: passageSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  prepare: (reader, { clubId }, { order, ...input }) => prepareIntervention(reader, clubId, input, { order }),
  run: (context, _coach, _input, change) => storeChange(context, change),
});

import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand } from "@/lib/platform";
import { prepareIntervention } from "../live/intervention";
import { passageSchema } from "../live/schemas";
import { changeInput, storeChange } from "../live/store";
import { callSchema } from "../rules/call";

export const makeCall = defineCommand({
  name: "match.call",
  summary: "Acts from the touchline: walks, shouts, spends chalk, has a word with a player or answers a prompt",
  access: anyClub,
  input: changeInput.extend({ call: callSchema }),
  output: passageSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  prepare: (reader, { clubId }, { call, ...input }) => prepareIntervention(reader, clubId, input, { call }),
  run: (context, _coach, _input, change) => storeChange(context, change),
});

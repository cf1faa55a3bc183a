import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { amountInput, anyClub, defineCommand } from "@/lib/platform";
import { passageSchema } from "../live/schemas";
import { changeInput, loadForChange, storeChange, type Change } from "../live/store";
import { advanceTask } from "../live/tasks";
import { readFrame } from "../rules/frames";
import { MAX_STRETCH_SECONDS, VIEWS } from "../rules/viewing";

export const advanceMatch = defineCommand({
  name: "match.advance",
  summary:
    "Plays on: to the end of the next key moment, for some seconds of the whole match, or to the result, with the Ghost Board in charge",
  access: anyClub,
  input: changeInput.extend({
    view: z.enum(VIEWS),
    seconds: amountInput({ min: 1, max: MAX_STRETCH_SECONDS }).default(MAX_STRETCH_SECONDS),
  }),
  output: passageSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async prepare({ db, runtime }, { clubId }, input): Promise<Change> {
    const match = await loadForChange(db, clubId, input);
    const { checkpoint, fixture, record } = match;
    const { view, seconds } = input;
    const progress = await runtime.threads.run(advanceTask, {
      checkpoint,
      side: fixture.side,
      stop: record.standing.stop,
      view,
      seconds,
    });
    const handedOverAt = view === "result" ? readFrame(record.standing.frame).tick : undefined;
    return { match, progress, orders: record.orders, handedOverAt };
  },
  run: (context, _coach, _input, change) => storeChange(context, change),
});

import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, refuse } from "@/lib/platform";
import { lineupSchema } from "@/lib/squad/rules/lineup";
import { passageSchema } from "../live/schemas";
import { changeInput, loadForChange, storeChange, type Change } from "../live/store";
import { orderTask } from "../live/tasks";
import { readFrame } from "../rules/frames";
import { MAX_ORDERS } from "../rules/viewing";

export const giveOrder = defineCommand({
  name: "match.order",
  summary: "Changes formation, players or instructions: at once if the ball is dead, else when it next is",
  access: anyClub,
  input: changeInput.extend({ order: lineupSchema }),
  output: passageSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async prepare({ db, runtime }, { clubId }, { order, ...input }): Promise<Change> {
    const match = await loadForChange(db, clubId, input);
    const { side, sheets } = match.fixture;
    const { orders, standing } = match.record;
    if (orders.length >= MAX_ORDERS) throw refuse("match.tooManyOrders", { max: MAX_ORDERS });
    const outcome = await runtime.threads.run(orderTask, {
      checkpoint: match.checkpoint,
      side,
      order,
      stop: standing.stop,
    });
    if ("code" in outcome) {
      const culprit = sheets[side].players.find(({ id }) => "playerId" in outcome && id === outcome.playerId);
      throw refuse(`match.${outcome.code}`, { player: culprit?.name ?? "" });
    }
    return { match, progress: outcome, orders: [...orders, { tick: readFrame(standing.frame).tick, order }] };
  },
  run: (context, _coach, _input, change) => storeChange(context, change),
});

import type { z } from "zod";
import { refuse, type Reader } from "@/lib/platform";
import { readFrame } from "../rules/frames";
import { MAX_ORDERS } from "../rules/viewing";
import type { Intervention } from "./schemas";
import { loadForChange, type Change, type changeInput } from "./store";
import { interveneTask } from "./tasks";

/** Has a thread apply an order or a call at the last tick sent. */
export async function prepareIntervention(
  { db, runtime }: Reader,
  clubId: string,
  input: z.infer<typeof changeInput>,
  intervention: Intervention,
): Promise<Change> {
  const match = await loadForChange(db, clubId, input);
  const { checkpoint, fixture, record } = match;
  const { side, sheets } = fixture;
  const { orders, standing } = record;
  if (orders.length >= MAX_ORDERS) throw refuse("match.tooManyOrders", { max: MAX_ORDERS });
  const outcome = await runtime.threads.run(interveneTask, { checkpoint, side, intervention, stop: standing.stop });
  if ("code" in outcome) {
    const culprit = sheets[side].players.find(({ id }) => id === outcome.playerId);
    throw refuse(`match.${outcome.code}`, { player: culprit?.name ?? "" });
  }
  return { match, progress: outcome, orders: [...orders, { tick: readFrame(standing.frame).tick, ...intervention }] };
}

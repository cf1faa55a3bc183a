import { contestOrderTask, type Contest, type Intervention } from "@/lib/match";
import { callSchema } from "@/lib/match/rules/call";
import { MAX_ORDERS } from "@/lib/match/rules/viewing";
import { anyClub, conflict, defineCommand, nothing, refuse, type Context, type Reader } from "@/lib/platform";
import { lineupSchema } from "@/lib/squad/rules/lineup";
import { storeContest } from "../match";
import { duelInput, seatOf, storeSeat, theDuel, visit } from "../seating";

interface Applied {
  readonly step: number;
  readonly contest: Contest;
}

/** Has a thread apply an order or a call at the last tick sent. */
async function apply(
  { db, runtime }: Reader,
  clubId: string,
  duelId: string,
  intervention: Intervention,
): Promise<Applied> {
  const { match, side, seat } = await visit(db, clubId, duelId);
  const { checkpoint, record, step, sheets } = match;
  if (!seat?.coaching || !checkpoint || !record) throw refuse("duel.notInControl");
  if (seat.orders >= MAX_ORDERS) throw refuse("match.tooManyOrders", { max: MAX_ORDERS });
  const { stop } = record.standings[side];
  const outcome = await runtime.threads.run(contestOrderTask, { checkpoint, stop, side, intervention });
  if (!("code" in outcome)) return { step, contest: outcome };
  const culprit = sheets[side].players.find(({ id }) => id === outcome.playerId);
  throw refuse(`match.${outcome.code}`, { player: culprit?.name ?? "" });
}

async function store(
  context: Context,
  clubId: string,
  duelId: string,
  { step, contest }: Applied,
  endsPause: boolean,
): Promise<Record<string, never>> {
  const found = await visit(context.db, clubId, duelId);
  const showing = found.match.record?.showing;
  if (found.match.step !== step || !showing) throw conflict();
  await storeContest(context.db, found.match, contest, showing);
  const seat = seatOf(found);
  await storeSeat(context, found, {
    ...seat,
    orders: seat.orders + 1,
    ...(endsPause && { readyAfter: showing.number }),
  });
  return {};
}

export const giveOrder = defineCommand({
  name: "duel.order",
  summary:
    "Changes formation, players or instructions in a live duel, from the first dead ball after the passage on screen",
  access: anyClub,
  input: duelInput.extend({ order: lineupSchema }),
  output: nothing,
  subjects: theDuel,
  prepare: (reader, { clubId }, { duelId, order }) => apply(reader, clubId, duelId, { order }),
  run: (context, { clubId }, { duelId }, applied) => store(context, clubId, duelId, applied, false),
});

export const makeCall = defineCommand({
  name: "duel.call",
  summary: "Acts from the touchline of a live duel, from the end of the passage on screen",
  access: anyClub,
  input: duelInput.extend({ call: callSchema }),
  output: nothing,
  subjects: theDuel,
  prepare: (reader, { clubId }, { duelId, call }) => apply(reader, clubId, duelId, { call }),
  run: (context, { clubId }, { duelId, call }, applied) =>
    store(context, clubId, duelId, applied, call.type === "answer"),
});

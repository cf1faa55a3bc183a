import { z } from "zod";
import { amountInput, defineCommand, refuse } from "@/lib/platform";
import { HALVES } from "../../rules/tables/balance";
import { ROUNDS } from "../../rules/tables/institutions";
import { playerOf } from "../../rules/tables/outcome";
import type { Table } from "../../rules/tables/state";
import { by, makeTurn, requestIdInput, storedOutput, TURN } from "../turns";

export const done = defineCommand({
  ...TURN,
  name: "table.done",
  summary: "Finishes this half, or takes that back; it ends when all three have. In a judging phase it is a pass",
  // Naming the moment keeps a late or repeated Done from counting for the next one.
  input: z.object({
    isDone: z.boolean().default(true),
    round: amountInput({ min: 1, max: ROUNDS.length }).optional(),
    half: amountInput({ min: 1, max: HALVES }).optional(),
    gamePhase: z.enum(["trading", "judging"]).optional(),
    requestId: requestIdInput,
  }),
  output: storedOutput,
  run(context, guest, { isDone, requestId, ...meant }) {
    function isNeeded(table: Table): boolean {
      const { round = table.round, half = table.half, gamePhase = table.phase } = meant;
      if (table.phase === "waiting") return true;
      if (round !== table.round || half !== table.half || gamePhase !== table.phase) throw refuse("table.timeUp");
      return playerOf(table.players, guest.clubId).isDone !== isDone;
    }
    return makeTurn(context, guest, { type: "done", ...by(guest), isDone }, { requestId, isNeeded });
  },
});

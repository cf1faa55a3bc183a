import { z } from "zod";
import { defineCommand, idInput } from "@/lib/platform";
import { VERDICTS } from "../../rules/tables/institutions";
import { by, makeTurn, requestIdInput, storedOutput, TURN } from "../turns";

export const giveShame = defineCommand({
  ...TURN,
  name: "table.shame",
  summary: "Gives one's shame token to another club, after a half of the shame round",
  input: z.object({ targetId: idInput, requestId: requestIdInput }),
  output: storedOutput,
  run: (context, guest, { targetId, requestId }) =>
    makeTurn(context, guest, { type: "shame", ...by(guest), targetId }, { requestId }),
});

export const accuse = defineCommand({
  ...TURN,
  name: "table.accuse",
  summary: "Accuses a club that snatched or paid short, after a half of the judge's round",
  input: z.object({ culpritId: idInput, requestId: requestIdInput }),
  output: storedOutput,
  run: (context, guest, { culpritId, requestId }) =>
    makeTurn(context, guest, { type: "accuse", ...by(guest), culpritId }, { requestId }),
});

export const giveVerdict = defineCommand({
  ...TURN,
  name: "table.rule",
  summary: "Acquits, confirms, or confirms and suspends, in a case between the other two clubs",
  input: z.object({ victimId: idInput, culpritId: idInput, verdict: z.enum(VERDICTS), requestId: requestIdInput }),
  output: storedOutput,
  run: (context, guest, { requestId, ...ruling }) =>
    makeTurn(context, guest, { type: "rule", ...by(guest), ...ruling }, { requestId }),
});

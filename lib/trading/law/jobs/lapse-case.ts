import { z } from "zod";
import { allianceSubject } from "@/lib/alliances";
import { defineJob } from "@/lib/platform";
import { lapse } from "../cases";

export const lapseCase = defineJob({
  name: "law.lapseCase",
  clock: "world",
  payload: z.object({ allianceId: z.string(), caseId: z.int() }),
  subjects: ({ allianceId }) => [allianceSubject(allianceId)],
  run: (context, { caseId }) => lapse(context, { id: caseId }),
});

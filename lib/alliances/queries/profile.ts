import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { loadRoster } from "../roster";

export const profile = defineQuery({
  name: "alliance.profile",
  summary: "An alliance's public page, with its members",
  access: anyClub,
  input: z.object({ allianceId: idInput }),
  run: ({ db }, _club, { allianceId }) => loadRoster(db, allianceId),
});

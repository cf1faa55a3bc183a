import { z } from "zod";
import { defineQuery, lineInput, signedIn } from "@/lib/platform";
import { isClubNameTaken } from "../establish";
import { CLUB_NAME } from "../rules/limits";

export const clubNameFree = defineQuery({
  name: "club.nameFree",
  summary: "Whether a club could take this name now",
  access: signedIn,
  input: z.object({ clubName: lineInput(CLUB_NAME) }),
  run: async (reader, _account, { clubName }) => ({ free: !(await isClubNameTaken(reader, clubName)) }),
});

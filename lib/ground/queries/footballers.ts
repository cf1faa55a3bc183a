import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadFootballers } from "../footballers";

export const footballers = defineQuery({
  name: "ground.footballers",
  summary: "The squad on the ground: energy, experience, and each one's drill or treatment",
  access: anyClub,
  input: nothing,
  run: async (reader, { clubId }) => ({ footballers: await loadFootballers(reader, clubId) }),
});

import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { groundNow } from "../ground";

export const stock = defineQuery({
  name: "ground.stock",
  summary: "The gold and goods in the caller's store",
  access: anyClub,
  input: nothing,
  run: async (reader, { clubId }) => (await groundNow(reader, clubId)).stock,
});

import { anyClub, defineQuery } from "@/lib/platform";
import { groundNow } from "../ground";
import { groundInput } from "../inputs";
import { ownGroundId } from "../owned";

export const stock = defineQuery({
  name: "ground.stock",
  summary: "The gold and goods in the store of one of the caller's grounds",
  access: anyClub,
  input: groundInput,
  run: async (reader, { clubId }, { groundId }) =>
    (await groundNow(reader, await ownGroundId(reader.db, clubId, groundId))).stock,
});

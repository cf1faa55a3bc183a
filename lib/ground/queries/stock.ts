import { anyClub, balanceOf, defineQuery, nothing } from "@/lib/platform";
import { storeOf } from "../store";

export const stock = defineQuery({
  name: "ground.stock",
  summary: "The gold and goods in the caller's store",
  access: anyClub,
  input: nothing,
  run: ({ db }, { clubId }) => balanceOf(db, storeOf(clubId)),
});

import { clubFrozen, clubThawed } from "@/lib/fair-play";
import { defineHandler } from "@/lib/platform";
import { setFrozen } from "./modifiers";

export const stopProducing = defineHandler(clubFrozen, (context, { clubId }) =>
  setFrozen(context, clubId, "ban", true),
);
export const startProducing = defineHandler(clubThawed, (context, { clubId }) =>
  setFrozen(context, clubId, "ban", false),
);

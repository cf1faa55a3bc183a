import { anyClub, defineQuery, nothing, shownTime } from "@/lib/platform";
import { GOODS } from "@/lib/platform/rules/resources";
import { STANDING_RATE } from "@/lib/trading/rules/market/balance";
import { computerClubs, grudgeUntil } from "../stallholders";

export const stalls = defineQuery({
  name: "market.stalls",
  summary: "The computer clubs' standing offers, one for each good, and how long they hold a grudge against the caller",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const [clubs, grudge] = await Promise.all([computerClubs(reader.db), grudgeUntil(reader, clubId)]);
    return {
      rate: STANDING_RATE,
      stalls: GOODS.flatMap((good, index) => {
        const club = clubs[index % clubs.length];
        return club ? { good, club } : [];
      }),
      grudgeUntil: grudge === null ? null : shownTime(reader, grudge),
    };
  },
});

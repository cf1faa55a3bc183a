import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { stillKept } from "../store";

export const unread = defineQuery({
  name: "mail.unread",
  summary: "How many direct messages are unread",
  access: anyClub,
  input: nothing,
  async run({ db, now }, { clubId }) {
    return { count: await db.directMessage.count({ where: { toId: clubId, read: false, at: stillKept(now) } }) };
  },
});

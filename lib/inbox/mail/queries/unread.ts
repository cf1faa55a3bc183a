import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { stillKept } from "../store";

export const unread = defineQuery({
  name: "mail.unread",
  summary: "How many direct messages are unread",
  access: anyClub,
  input: nothing,
  async run({ db, now }, { clubId }) {
    const [waiting] = await db.$queryRaw<[{ count: number }]>`
      SELECT count(*)::int FROM "DirectMessage" WHERE "toId" = ${clubId} AND NOT read AND at >= ${stillKept(now).gte}`;
    return waiting;
  },
});

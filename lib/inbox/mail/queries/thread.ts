import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { barrierBetween } from "../blocks";
import { between, stillKept, toLetter } from "../store";

export const thread = defineQuery({
  name: "mail.thread",
  summary: "The caller's messages with one club, oldest first, and what stands in the way of writing, if anything",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  async run({ db, now }, { clubId: ownId }, { clubId }) {
    const [own, other] = await Promise.all([loadBadge(db, ownId), loadBadge(db, clubId)]);
    const where = { ...between(ownId, clubId), at: stillKept(now) };
    const rows = await db.directMessage.findMany({ where, orderBy: { id: "asc" } });
    return {
      own,
      other,
      barrier: await barrierBetween(db, ownId, other),
      firstUnreadId: rows.find(({ toId, read }) => toId === ownId && !read)?.id ?? null,
      messages: rows.map((row) => toLetter(row, ownId)),
    };
  },
});

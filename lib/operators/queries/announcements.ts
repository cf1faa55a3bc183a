import { defineQuery, nothing, signedIn } from "@/lib/platform";

export const announcements = defineQuery({
  name: "announcement.list",
  summary: "What the operators are telling the world, newest first",
  access: signedIn,
  input: nothing,
  async run({ db, now }) {
    const rows = await db.announcement.findMany({ where: { endsAt: { gt: new Date(now) } }, orderBy: { id: "desc" } });
    return { announcements: rows.map(({ id, text, endsAt }) => ({ id, text, endsAt: endsAt.getTime() })) };
  },
});

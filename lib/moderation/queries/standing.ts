import { anyAccount, defineQuery, nothing } from "@/lib/platform";
import { rulingView } from "./views";

export const standing = defineQuery({
  name: "moderation.standing",
  summary: "What moderators have ruled about the caller: what, why, until when, and any appeal",
  access: anyAccount,
  input: nothing,
  async run({ db, now }, { accountId }) {
    const { lockReason, lockedUntil, rulings } = await db.account.findUniqueOrThrow({
      where: { id: accountId },
      select: { lockReason: true, lockedUntil: true, rulings: { orderBy: [{ at: "desc" }, { id: "asc" }] } },
    });
    const until = lockedUntil?.getTime() ?? null;
    return {
      lock: lockReason !== null && (until === null || until > now) ? { reason: lockReason, until } : null,
      rulings: rulings.map(rulingView),
    };
  },
});

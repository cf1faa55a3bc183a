import { defineNews, refresh, type Context } from "@/lib/platform";
import type { Messages } from "@/messages";
import { NOTICES_KEPT_FOR } from "./rules/balance";

export interface NoticeContent {
  /** A key under `notices` in the inbox messages. */
  readonly kind: keyof Messages["inbox"]["notices"];
  readonly params: Readonly<Record<string, string | number>>;
  /** The page that it is about. */
  readonly href: string;
}

export const noticeArrived = defineNews("inbox.notice").carrying<NoticeContent>();

export async function notify(context: Context, clubIds: readonly string[], notice: NoticeContent): Promise<void> {
  if (clubIds.length === 0) return;
  const { db, now } = context;
  await db.$executeRaw`
    WITH forgotten AS (
      DELETE FROM "Notice" WHERE "clubId" = ANY(${clubIds}::text[]) AND at < ${new Date(now - NOTICES_KEPT_FOR)})
    INSERT INTO "Notice" ("clubId", kind, params, href, at)
    SELECT unnest(${clubIds}::text[]), ${notice.kind}, ${JSON.stringify(notice.params)}::jsonb, ${notice.href}, ${new Date(now)}`;
  context.tell(clubIds, noticeArrived, notice);
  context.tell(clubIds, refresh, { queries: ["inbox"] });
}

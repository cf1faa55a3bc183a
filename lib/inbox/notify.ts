import { defineNews, refresh, type Context } from "@/lib/platform";
import type { Messages } from "@/messages";
import { computersIn } from "./computers";
import { NOT_REPEATED_WITHIN, NOTICES_KEPT_FOR } from "./rules/balance";

export interface NoticeContent {
  /** A key under `notices` in the inbox messages. */
  readonly kind: keyof Messages["inbox"]["notices"];
  readonly params: Readonly<Record<string, string | number>>;
  /** The page that it is about. */
  readonly href: string;
}

export const noticeArrived = defineNews("inbox.notice").carrying<NoticeContent & { readonly computers: string[] }>();

interface Delivery {
  readonly clubIds: readonly string[];
  readonly notice: NoticeContent;
}

/** Any number of notices are one statement. */
export async function notifyEach(context: Context, all: readonly Delivery[]): Promise<void> {
  const deliveries = all.filter(({ clubIds }) => clubIds.length > 0);
  if (deliveries.length === 0) return;
  const { db, now } = context;
  const readerIds = deliveries.flatMap(({ clubIds }) => clubIds);
  const rows = deliveries.map(({ clubIds, notice }) => ({ ...notice, clubIds }));
  await db.$write`
    WITH forgotten AS (
      DELETE FROM "Notice" WHERE "clubId" = ANY(${readerIds}::text[]) AND at < ${new Date(now - NOTICES_KEPT_FOR)})
    INSERT INTO "Notice" ("clubId", kind, params, href, at)
    SELECT unnest("clubIds"), kind, params, href, ${new Date(now)}
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS notice("clubIds" text[], kind text, params jsonb, href text)`;
  const computersOf = await computersIn(
    db,
    deliveries.map(({ notice }) => notice),
  );
  for (const { clubIds, notice } of deliveries) {
    context.tell(clubIds, noticeArrived, { ...notice, computers: computersOf(notice) });
  }
  context.tell([...new Set(readerIds)], refresh, { queries: ["inbox"] });
}

export const notify = (context: Context, clubIds: readonly string[], notice: NoticeContent): Promise<void> =>
  notifyEach(context, [{ clubIds, notice }]);

/** The same, but for the clubs that have just had this very notice. */
export async function notifyOnce(context: Context, clubIds: readonly string[], notice: NoticeContent): Promise<void> {
  const { kind, href, params } = notice;
  const at = { gt: new Date(context.now - NOT_REPEATED_WITHIN) };
  const told = await context.db.notice.findMany({
    where: { clubId: { in: [...clubIds] }, kind, href, params: { equals: params }, at },
    select: { clubId: true },
  });
  const untold = clubIds.filter((id) => !told.some(({ clubId }) => clubId === id));
  await notify(context, untold, notice);
}

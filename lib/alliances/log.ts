import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { refresh, tooFast, type Context } from "@/lib/platform";
import { DAY, hoursAndMinutes } from "@/lib/platform/rules/time";
import type { Messages } from "@/messages";
import { LOG_KEPT_FOR } from "./rules/balance";
import { may } from "./rules/permissions";

type Entries = Messages["log"]["entries"];
export type LogTopic = keyof Entries;
/** "members.joined" is the key `entries.members.joined` of the log's messages. */
export type LogKind = { [Topic in LogTopic]: `${Topic}.${keyof Entries[Topic] & string}` }[LogTopic];

export const storedDetails = z.object({
  version: z.literal(1),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
});

interface LogEntry {
  readonly kind: LogKind;
  /** The club that did it, whose name the message gets as `by`. None for what time alone did. */
  readonly by?: string;
  readonly params?: z.infer<typeof storedDetails>["params"];
}

/** Adds to the officers' log of who did what. */
export async function writeLog(context: Context, allianceId: string, { kind, by, params }: LogEntry): Promise<void> {
  const { db, now } = context;
  const details = { version: 1, params: { ...params, ...(by && { by: (await loadBadge(db, by)).name }) } };
  await db.allianceLogEntry.deleteMany({ where: { allianceId, at: { lt: new Date(now - LOG_KEPT_FOR) } } });
  await db.allianceLogEntry.createMany({ data: { allianceId, kind, details, at: new Date(now) } });
  const members = await db.allianceMember.findMany({ where: { allianceId }, select: { clubId: true, role: true } });
  const readerIds = members.filter(({ role }) => may(role, "enterOffice")).map(({ clubId }) => clubId);
  context.tell(readerIds, refresh, { queries: ["alliance.log"] });
}

/** Stops an alliance from pestering others by asking and withdrawing. Its own officers' entries are the count. */
export async function requireUnderDailyLimit(
  { db, now }: Context,
  allianceId: string,
  kind: LogKind,
  max: number,
): Promise<void> {
  const oldestCounted = await db.allianceLogEntry.findFirst({
    where: {
      allianceId,
      kind,
      at: { gt: new Date(now - DAY) },
      details: { path: ["params", "by"], string_contains: "" },
    },
    orderBy: { at: "desc" },
    skip: max - 1,
  });
  if (!oldestCounted) return;
  const wait = oldestCounted.at.getTime() + DAY - now;
  throw tooFast("alliance.enoughForToday", wait, { max, ...hoursAndMinutes(wait) });
}

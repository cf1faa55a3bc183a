import { clubFrozen, clubThawed } from "@/lib/fair-play";
import { defineHandler, type Context } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { allianceSubject } from "./access";
import { loadContenders } from "./contenders";
import { watchJarl } from "./jobs/check-jarl";
import { writeLog } from "./log";
import { swapWithJarl } from "./ranks";
import { loadRoster } from "./roster";
import { heir } from "./rules/succession";

/** While every member is banned the Jarl stays, and the first whose ban is undone takes over. */
async function replaceBannedJarl(context: Context, { clubId }: { clubId: string }): Promise<void> {
  const { db } = context;
  const member = await db.allianceMember.findUnique({ where: { clubId } });
  if (!member) return;
  await lockSubjects(db, [allianceSubject(member.allianceId)]);
  if ((await db.alliance.count({ where: { id: member.allianceId } })) === 0) return;
  const roster = await loadRoster(db, member.allianceId);
  const members = await loadContenders(context, roster);
  const [[jarl], next] = [members, heir(members, context.now)];
  if (!jarl?.isBanned || !next || next.isBanned) return;
  await swapWithJarl(context, roster, jarl, next);
  await writeLog(context, roster.id, {
    kind: "members.succeededBanned",
    params: { club: next.club.name, jarl: jarl.club.name },
  });
  await watchJarl(context, roster.id, next);
}

export const bannedJarlHandlers = [clubFrozen, clubThawed].map((event) => defineHandler(event, replaceBannedJarl));

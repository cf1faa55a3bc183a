import { nameKey, refuse, type Context } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { allianceSubject } from "./access";
import { loadRoster, memberIds, refreshAlliance } from "./roster";
import { loadMembers, refreshFor } from "./talk/audience";

/** Replaces one of an alliance's texts on a moderator's word. */
export async function rewordAlliance(
  context: Context,
  id: string,
  field: "name" | "tag" | "description",
  text: string,
): Promise<void> {
  const { db } = context;
  await lockSubjects(db, [allianceSubject(id)]);
  const key = field === "description" ? undefined : { [`${field}Key`]: nameKey(text) };
  if (key && (await db.alliance.count({ where: { ...key, id: { not: id } } }))) {
    throw refuse(field === "name" ? "alliance.nameTaken" : "alliance.tagTaken", { field: "text", [field]: text });
  }
  await db.alliance.updateMany({ where: { id }, data: { [field]: text, ...key } });
  refreshAlliance(context, memberIds(await loadRoster(db, id)));
}

/** Takes a chat message down or, given its text, puts it back. One that has left the history stays gone. */
export async function setChatText(context: Context, messageId: number, text: string | null): Promise<void> {
  const { db } = context;
  const message = await db.allianceMessage.findUnique({ where: { id: messageId } });
  if (!message) return;
  await db.allianceMessage.updateMany({
    where: { id: messageId },
    data: { text: text ?? "", takenDown: text === null },
  });
  refreshFor(context, await loadMembers(db, message.allianceId), "alliance.chat", "alliance.unread");
}

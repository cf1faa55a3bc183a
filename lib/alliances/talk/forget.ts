import type { Db } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import { CIRCULARS_KEPT_FOR } from "../rules/talk";
import { historyStart } from "./chat";

/** Each new message trims its own chat, but a silent alliance's would stay for ever. */
export async function forgetOldTalk(db: Db, now: RealInstant): Promise<void> {
  await db.allianceMessage.deleteMany({ where: { at: { lt: historyStart(now) } } });
  await db.circular.deleteMany({ where: { endsAt: { lt: new Date(now - CIRCULARS_KEPT_FOR) } } });
}

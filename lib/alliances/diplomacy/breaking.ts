import { schedule, type Context } from "@/lib/platform";
import { HOUR, type WorldInstant } from "@/lib/platform/rules/time";
import { breakAt, treatyAt, type Break } from "../rules/diplomacy";
import { endTreaty } from "./jobs/end-treaty";
import { between, type Talks } from "./talks";
import { pairOf } from "./ties";

/** Puts the treaty under notice, if there is one that isn't yet, and says when the break takes effect. */
export async function beginBreak(
  context: Context,
  { us, them, ties }: Talks,
  to: Break,
): Promise<{ at: WorldInstant; hours: number }> {
  const { db, worldNow } = context;
  const at = breakAt(ties, to, worldNow);
  const treaty = treatyAt(ties, worldNow);
  if (treaty?.endsAt === null) {
    await db.allianceTie.updateMany({
      where: { id: treaty.id },
      data: { noticeAt: worldNow, noticeBy: us.id, endsAt: at },
    });
    await schedule(context, endTreaty, at, { ...pairOf(us.id, them.id), tieId: treaty.id });
  }
  // What was offered to a friend is not left open for someone who has just walked out.
  await db.allianceProposal.deleteMany({ where: between(us.id, them.id) });
  return { at, hours: Math.ceil((at - worldNow) / HOUR) };
}

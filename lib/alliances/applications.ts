import { missing, type Context } from "@/lib/platform";
import { loadRoster, memberIds, refreshAlliance, type Roster } from "./roster";

/** Takes an application off the pile, whatever its answer, and gives back the alliance that it was made to. */
export async function closeApplication(context: Context, allianceId: string, clubId: string): Promise<Roster> {
  const { count } = await context.db.allianceApplication.deleteMany({ where: { allianceId, clubId } });
  if (count === 0) throw missing("alliance.unknownApplication");
  const roster = await loadRoster(context.db, allianceId);
  refreshAlliance(context, [clubId, ...memberIds(roster)]);
  return roster;
}

import { notify } from "@/lib/inbox";
import type { Context, Db } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import type { Site } from "../map/sites";
import { REPORTS_KEPT_FOR } from "../rules/marches/balance";
import type { Story } from "../rules/marches/report";
import { clubNameAt, farEnd, placeParams } from "./notices";

/** Stores a report and tells everyone who was there. It answers with their ids. */
export async function fileReport(context: Context, id: string, site: Site, story: Story): Promise<string[]> {
  const present = [...story.attackers, ...story.defenders].map(({ club }) => club?.id);
  const readerIds = [...new Set([...present, site.clubId])].filter((clubId) => typeof clubId === "string");
  await context.db.$write`
    INSERT INTO "AwayReport" (id, at, "siteId", "readerIds", story)
    VALUES (${id}, ${new Date(context.now)}, ${site.id}, ${readerIds}::text[], ${JSON.stringify(story)}::jsonb)`;
  const params = {
    ...placeParams(farEnd(site)),
    club: story.attackers[0]?.club?.name ?? "",
    others: new Set(story.attackers.map(({ club }) => club?.id)).size - 1,
    host: clubNameAt(site),
    winner: story.working.winner,
  };
  await notify(context, readerIds, { kind: "awayDayReport", params, href: `/world/movements/reports/${id}` });
  return readerIds;
}

export async function forgetOldAwayDays(db: Db, now: RealInstant): Promise<void> {
  await db.awayReport.deleteMany({ where: { at: { lt: new Date(now - REPORTS_KEPT_FOR) } } });
}

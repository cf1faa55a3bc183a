import { z } from "zod";
import { loadBadges } from "@/lib/clubs";
import { computerGrounds } from "@/lib/ground";
import { totalOf } from "@/lib/ground/rules/stock";
import { amountInput, anyClub, defineQuery, idInput, missing } from "@/lib/platform";
import { DAY } from "@/lib/platform/rules/time";
import { REPORTS_KEPT_FOR, REPORTS_PER_PAGE } from "../../rules/marches/balance";
import { storySchema, type Story } from "../../rules/marches/report";

function sideOf({ attackers }: Story, clubId: string): "attackers" | "defenders" {
  return attackers.some(({ club }) => club?.id === clubId) ? "attackers" : "defenders";
}

export const reports = defineQuery({
  name: "march.reports",
  summary: "The away days that the caller took part in, newest first",
  access: anyClub,
  input: z.object({ skip: amountInput({ min: 0, max: 1_000_000 }).default(0) }),
  async run({ db }, { clubId }, { skip }) {
    const rows = await db.awayReport.findMany({
      where: { readerIds: { has: clubId } },
      orderBy: [{ at: "desc" }, { id: "asc" }],
      skip,
      take: REPORTS_PER_PAGE + 1,
    });
    const page = rows.slice(0, REPORTS_PER_PAGE).map((row) => ({ ...row, story: storySchema.parse(row.story) }));
    const computers = await computerGrounds(
      db,
      page.map(({ story }) => story.site.id),
    );
    return {
      reports: page.map(({ id, at, story }) => {
        const { site, working, match, haul, attackers } = story;
        const side = sideOf(story, clubId);
        return {
          id,
          at: at.getTime(),
          site,
          side,
          winner: working.winner,
          againstComputer:
            side === "attackers" ? computers.has(site.id) : attackers.every(({ club }) => club?.isComputer),
          visitors: [...new Set(attackers.map(({ club }) => club?.name ?? ""))],
          goals: match.state === "played" ? match.goals : null,
          loot: haul ? totalOf(haul.taken) : 0,
        };
      }),
      older: rows.length > REPORTS_PER_PAGE ? skip + REPORTS_PER_PAGE : null,
    };
  },
});

export const report = defineQuery({
  name: "march.report",
  summary: "Every figure of an away day, for those who were there",
  access: anyClub,
  input: z.object({ reportId: idInput }),
  async run({ db }, { clubId }, { reportId }) {
    const row = await db.awayReport.findFirst({ where: { id: reportId, readerIds: { has: clubId } } });
    if (!row) throw missing("march.unknownReport", { days: REPORTS_KEPT_FOR / DAY });
    const story = storySchema.parse(row.story);
    const clubs = [...(await loadBadges(db, row.readerIds)).values()];
    return { id: row.id, at: row.at.getTime(), side: sideOf(story, clubId), story, clubs };
  },
});

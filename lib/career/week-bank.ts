import type { Context, Reader } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { spendWeek, type WeekBank } from "./rules/unlocking";

interface Career {
  readonly season: number;
  readonly firstSeason: number;
  readonly weeksSince: Date;
}

/** There is no bank, and so no limit, in a first season, in a world of one person, or with the setting at 0. */
export async function findWeekBank({ db, runtime }: Reader, career: Career): Promise<WeekBank | null> {
  const period = Math.round(runtime.config.weekUnlockHours * HOUR);
  if (period === 0 || career.season === career.firstSeason) return null;
  const people = await db.career.count({ take: 2 });
  return people > 1 ? { since: career.weeksSince.getTime(), period } : null;
}

export async function spendBankedWeek({ db, now }: Context, clubId: string, bank: WeekBank | null): Promise<void> {
  if (bank) await db.career.update({ where: { clubId }, data: { weeksSince: new Date(spendWeek(bank, now)) } });
}

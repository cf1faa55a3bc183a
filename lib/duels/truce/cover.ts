import type { Reader } from "@/lib/platform";
import { after, realInstant, worldInstant } from "@/lib/platform/rules/time";
import { toWorld } from "@/lib/platform/rules/timeline";
import { BEGINNERS_PROTECTION } from "../rules/truce/balance";
import type { Cover } from "../rules/truce/bars";

interface CoverRow {
  readonly id: string;
  readonly isComputer: boolean;
  readonly foundedAt: Date;
  readonly forfeitedAt: number | null;
  readonly shieldFrom: number | null;
  readonly shieldUntil: number;
  readonly holidayFrom: number | null;
  readonly holidayUntil: number;
  readonly frozenSince: Date | null;
}

const spell = (from: number | null, until: number): Cover["shield"] =>
  from === null ? undefined : { from: worldInstant(from), until: worldInstant(until) };

/** What keeps each of these clubs out of attacks, in one statement since every arrival asks. One that is gone is left out. */
export async function coversOf({ db, runtime }: Reader, clubIds: readonly string[]): Promise<Map<string, Cover>> {
  const clubs = await db.$queryRaw<CoverRow[]>`
    SELECT club.id, club."accountId" IS NULL AS "isComputer", club."foundedAt",
      shield."raisedAt" AS "shieldFrom", shield."endsAt" AS "shieldUntil",
      holiday."startsAt" AS "holidayFrom", holiday."endsAt" AS "holidayUntil",
      forfeit.at AS "forfeitedAt", frozen.since AS "frozenSince"
    FROM "Club" club
    LEFT JOIN "ProtectionForfeit" forfeit ON forfeit."clubId" = club.id
    LEFT JOIN "Shield" shield ON shield."clubId" = club.id
    LEFT JOIN "Holiday" holiday ON holiday."clubId" = club.id
    LEFT JOIN "FrozenClub" frozen ON frozen."clubId" = club.id
    WHERE club.id = ANY(${clubIds}::text[])`;
  return new Map(
    clubs.map(({ id, isComputer, foundedAt, forfeitedAt, frozenSince, ...row }) => {
      const from = toWorld(runtime.timeline, realInstant(foundedAt));
      const until = forfeitedAt === null ? after(from, BEGINNERS_PROTECTION) : worldInstant(forfeitedAt);
      const cover: Cover = {
        isComputer,
        beginner: isComputer ? undefined : { from, until },
        shield: spell(row.shieldFrom, row.shieldUntil),
        holiday: spell(row.holidayFrom, row.holidayUntil),
        frozen: frozenSince ? { from: toWorld(runtime.timeline, realInstant(frozenSince)), until: null } : undefined,
      };
      return [id, cover];
    }),
  );
}

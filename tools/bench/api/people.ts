import { encode } from "next-auth/jwt";
import type pg from "pg";
import { FINGERPRINT_COOKIE } from "@/lib/fair-play/rules/cookies";
import type { CommandInput } from "@/lib/game/types";
import { DEVICE_COOKIE } from "@/lib/platform/http/device-cookie";

/** Someone signed in, with what their browser would know from its last answers. */
export interface Person {
  readonly cookie: string;
  readonly address: string;
  readonly clubId: string;
  readonly x: number;
  readonly y: number;
  readonly playerIds: readonly string[];
  readonly lineup: CommandInput<"squad.saveTactics">;
  readonly messageId: number;
  readonly offerId: string;
  readonly packId: string;
  /** Someone in another alliance, where the world has two. */
  readonly strangerId: string;
}

/** Sessions for `club1` to `club<count>`, signed with the world's key, since hashing each password would take minutes. */
export async function signIn(client: pg.Client, count: number): Promise<Person[]> {
  const { rows } = await client.query<Omit<Person, "cookie" | "address"> & { secret: string; n: number }>(`
    SELECT n, secret, site.id AS "clubId", x, y, lineup - 'version' AS lineup,
      'club' || 1 + (n + ${Math.floor(count / 2)}) % ${count} AS "strangerId",
      ARRAY(SELECT id FROM "Player" WHERE "clubId" = site.id ORDER BY number) AS "playerIds",
      (SELECT max(id) FROM "AllianceMessage" WHERE "allianceId" = member."allianceId") AS "messageId",
      (SELECT id FROM "MarketOffer" WHERE "offererId" = site.id AND form = 'sealed' LIMIT 1) AS "offerId",
      (SELECT id FROM "Pack" WHERE "clubId" = site.id LIMIT 1) AS "packId"
    FROM "World", generate_series(1, ${count}) n JOIN "Site" site ON site.id = 'club' || n
    JOIN "Tactics" tactics ON tactics."clubId" = site.id JOIN "AllianceMember" member ON member."clubId" = site.id
    ORDER BY n`);
  return Promise.all(
    rows.map(async ({ secret, n, ...known }) => {
      const token = await encode({ token: { sub: known.clubId, sessionVersion: 1 }, secret });
      const cookie = `next-auth.session-token=${token}; ${DEVICE_COOKIE.name}=${n}; ${FINGERPRINT_COOKIE.name}=${n}`;
      // Each from a network of their own, or the moderators' desk would take them for one person.
      return { ...known, cookie, address: `10.${n >> 8}.${n & 255}.1` };
    }),
  );
}

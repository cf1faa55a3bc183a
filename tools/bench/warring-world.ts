import type pg from "pg";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { toCounts, troopsOf, upkeepOf } from "@/lib/world/rules/supporters/troops";
import { copyRow } from "./copies";

export const VISITORS = troopsOf({ regulars: 30, drummers: 40, scooterCrew: 5 });
export const HOSTS = troopsOf({ regulars: 20, stewards: 20, oldGuard: 5 });
const [LEVEL, STOCK, ROW] = [4, 9000, 100];

/**
 * Copies the world's one account, club and alliance. Every copy is a person's club in a full alliance, with a home
 * ground `club<n>` and a satellite `satellite<n>`, each with all its buildings, a full store and supporters.
 */
export async function fillWorld(client: pg.Client, clubs: number): Promise<void> {
  const [club, alliance] = [`'club' || n`, `'alliance' || n`];
  const named = (columns: string[], value: string): string => columns.map((name) => `'${name}', ${value}`).join();
  await copyRow(client, "Account", clubs, named(["id", "email"], club));
  await copyRow(client, "Club", clubs, named(["id", "accountId", "name", "nameKey"], club));
  await copyRow(
    client,
    "Alliance",
    Math.ceil(clubs / MAX_MEMBERS),
    named(["id", "name", "nameKey", "tag", "tagKey"], alliance),
  );
  const seat = `'allianceId', 'alliance' || (n - 1) / ${MAX_MEMBERS} + 1, 'role', CASE n % ${MAX_MEMBERS} WHEN 1 THEN 'jarl' ELSE 'karl' END`;
  await copyRow(client, "AllianceMember", clubs, `'clubId', ${club}, ${seat}`);

  for (const [kind, id, side, troops] of [
    ["home", club, 1, VISITORS],
    ["satellite", `'satellite' || n`, -1, HOSTS],
  ] as const) {
    await copyRow(client, "Ground", clubs, `'id', ${id}, 'clubId', ${club}, 'upkeep', ${upkeepOf(troops)}`);
    for (const building of BUILDING_KINDS) {
      await copyRow(client, "Building", clubs, `'groundId', ${id}, 'kind', '${building}', 'level', ${LEVEL}`);
    }
    const each = `FROM generate_series(1, ${clubs}) n`;
    const stores = `${each}, unnest(ARRAY['${RESOURCES.join("', '")}']) resource`;
    await client.query(`
      INSERT INTO "Site" (id, "groundId", kind, name, x, y)
      SELECT ${id}, ${id}, '${kind}', nullif(${id}, ${club}), ${side} * (${ROW} + n % ${ROW}), n / ${ROW} ${each};
      INSERT INTO "Garrison" SELECT ${id}, ${id}, ${club}, ARRAY[${toCounts(troops).join()}] ${each};
      INSERT INTO "LedgerBalance" SELECT 'store:' || ${id}, resource, ${STOCK} ${stores};
      INSERT INTO "LedgerEntry" ("fromAccount", "toAccount", resource, amount, reason, at)
      SELECT 'source:founding', 'store:' || ${id}, resource, ${STOCK}, 'founding', now() ${stores}`);
  }
  await client.query("ANALYZE");
}

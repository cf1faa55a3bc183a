import type pg from "pg";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { toCounts, troopsOf, upkeepOf } from "@/lib/world/rules/supporters/troops";
import { alike, copyAlliances, copyRow } from "./copies";

export const VISITORS = troopsOf({ regulars: 30, drummers: 40, scooterCrew: 5 });
export const HOSTS = troopsOf({ regulars: 20, stewards: 20, oldGuard: 5 });
const [LEVEL, STOCK, ROW] = [4, 9000, 100];

/**
 * Copies the world's one account, club and alliance. Every copy is a person's club in a full alliance, with a home
 * ground `club<n>` and a satellite `satellite<n>`, each with all its buildings, a full store and supporters.
 */
export async function fillWorld(client: pg.Client, clubs: number): Promise<void> {
  const club = `'club' || n`;
  await copyRow(client, "Account", clubs, alike(["id", "email"], club));
  await copyRow(client, "Club", clubs, alike(["id", "accountId", "name", "nameKey"], club));
  await copyAlliances(client, clubs);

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

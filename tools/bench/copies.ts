import type pg from "pg";

/** Copies the first row of a table `count` times. `changes` is SQL for names and values by turns, in terms of `n`. */
export function copyRow(client: pg.Client, table: string, count: number, changes: string): Promise<unknown> {
  return client.query(`
    INSERT INTO "${table}" SELECT copy.* FROM (SELECT * FROM "${table}" LIMIT 1) model, generate_series(1, ${count}) n,
      LATERAL jsonb_populate_record(model.*::"${table}", jsonb_build_object(${changes})) copy`);
}

import { z } from "zod";

/**
 * A backup is gzipped JSON, one record a line: a header, then rows in batches, then an end. Every value is the text
 * that PostgreSQL prints for it, so no digit is lost and either database reads what the other wrote.
 */
export const header = z.object({
  format: z.literal("banda-backup"),
  version: z.int(),
  madeAt: z.string(),
  /** The schema that the rows fit, in the order that it was applied. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});

export const BACKUP_VERSION = 1;

const batch = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
});

const end = z.object({ rowsInAll: z.int(), sequences: z.record(z.string(), z.string()) });

export const record = z.union([batch, end]);

export type Header = z.infer<typeof header>;
export type Batch = z.infer<typeof batch>;
export type End = z.infer<typeof end>;

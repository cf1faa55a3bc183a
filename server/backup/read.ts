import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, messageOf, PlainError } from "../plain-error";
import { BACKUP_VERSION, header, record, type Batch, type End, type Header } from "./format";

async function* linesOf(file: string): AsyncGenerator<unknown> {
  let rest = "";
  try {
    for await (const text of pipeline(createReadStream(file), createGunzip(), () => undefined).setEncoding("utf8")) {
      const [first = "", ...others] = (text as string).split("\n");
      rest += first;
      for (const next of others) {
        yield JSON.parse(rest);
        rest = next;
      }
    }
  } catch (error) {
    const isContent = error instanceof SyntaxError || String(codeOf(error)).startsWith("Z_");
    throw isContent ? damaged(file, messageOf(error)) : new PlainError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

const damaged = (file: string, how: string): PlainError =>
  new PlainError(`${file} is damaged, or is not a Banda backup: ${how}.`);

async function* recordsOf(file: string, lines: AsyncIterable<unknown>): AsyncGenerator<Batch | End> {
  let [rows, isWhole] = [0, false];
  for await (const line of lines) {
    const { data } = record.safeParse(line);
    if (!data) throw damaged(file, "it holds a line of another kind");
    if ("rows" in data) rows += data.rows.length;
    isWhole = "rowsInAll" in data && data.rowsInAll === rows;
    yield data;
  }
  if (!isWhole) throw damaged(file, "part of it is missing");
}

export interface Backup extends Header {
  /** Throws, perhaps only after the last, if the file is not whole. */
  readonly records: AsyncIterable<Batch | End>;
}

export async function openBackup(file: string): Promise<Backup> {
  const lines = linesOf(file);
  const { data } = header.safeParse((await lines.next()).value);
  if (!data) throw damaged(file, "it doesn't begin as one does");
  if (data.version > BACKUP_VERSION) throw new PlainError(`${file} is from a newer Banda. Update Banda to use it.`);
  return { ...data, records: recordsOf(file, lines) };
}

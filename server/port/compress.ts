import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";

const COMPRESS_FROM_BYTES = 2048;
/** Below this, handing the work to a thread costs more than doing it. */
const IN_A_THREAD_FROM_BYTES = 65_536;
const QUICKLY = { level: 3 };
const gzipInThread = promisify(gzip);

export const isWorthCompressing = ({ headers }: IncomingMessage, plain: Buffer): boolean =>
  plain.length >= COMPRESS_FROM_BYTES && /\bgzip\b/.test(headers["accept-encoding"] ?? "");

export const compressNow = (plain: Buffer): Buffer => gzipSync(plain, QUICKLY);

export const compress = (plain: Buffer): Buffer | Promise<Buffer> =>
  plain.length < IN_A_THREAD_FROM_BYTES ? compressNow(plain) : gzipInThread(plain, QUICKLY);

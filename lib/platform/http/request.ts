import type { IncomingHttpHeaders } from "node:http";
import { chooseLocale, LOCALE_COOKIE, type Locale } from "@/messages";
import { forbid, gameError } from "../errors";

export const MAX_BODY_BYTES = 64 * 1024;

/** What the API needs of a request. A `Request` and a `Response` cost as much to make as a simple query does. */
export interface ApiRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Headers;
  readonly body?: Uint8Array;
}

const tooLarge = (): Error => gameError(413, "common.tooLarge", { kilobytes: MAX_BODY_BYTES / 1024 });

export function toHeaders({ headers }: { headers: IncomingHttpHeaders }): Headers {
  return new Headers(Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]));
}

export function readCookie(headers: Headers, name: string): string | undefined {
  const pairs = headers.get("cookie")?.split(/;\s*/);
  return pairs?.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

export function localeOf(headers: Headers): Locale {
  return chooseLocale(readCookie(headers, LOCALE_COOKIE), headers.get("accept-language"));
}

/** The public port overwrites this header with the real address, so a client can't forge it. */
export function addressOf(headers: Headers): string | undefined {
  return headers.get("x-forwarded-for") ?? undefined;
}

/** Browsers name the page that made a request. Scripts name none, and carry no one else's cookie. */
export function requireOwnOrigin(headers: Headers, publicUrl: string | undefined): void {
  const origin = headers.get("origin");
  if (origin === null || origin === publicUrl) return;
  const host = headers.get("x-forwarded-host") ?? headers.get("host");
  if (!URL.canParse(origin) || new URL(origin).host !== host) throw forbid("common.foreignOrigin");
}

/** Stops keeping a body once it passes the limit, whatever length it claimed. */
export async function readBody(request: Request): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  const stream = request.body?.getReader();
  let size = 0;
  for (let chunk = await stream?.read(); chunk && !chunk.done; chunk = await stream?.read()) {
    size += chunk.value.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks);
}

/** No body at all counts as `{}`. */
export function readJson({ body }: ApiRequest): unknown {
  if (body && body.length > MAX_BODY_BYTES) throw tooLarge();
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(body).trim() || "{}");
  } catch {
    throw gameError(400, "common.notJson", { field: "body" });
  }
}

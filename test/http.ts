import { serveApi } from "@/lib/platform/http/serve";
import type { World } from "./world";

/** Calls the API's dispatcher as a script would: a POST if there is a body, which goes as it is if it is text. */
export async function callApi(world: World, who, path: string, body?: unknown, headers: Record<string, string> = {}) {
  const answer = await serveApi(world.runtime, {
    url: `http://banda.test${path}`,
    method: body === undefined ? "GET" : "POST",
    body: body === undefined ? undefined : Buffer.from(typeof body === "string" ? body : JSON.stringify(body)),
    headers: new Headers({ host: "banda.test", ...(who && { cookie: await who.cookie() }), ...headers }),
  });
  return { status: answer.status, headers: new Headers(answer.headers), body: JSON.parse(answer.body) };
}

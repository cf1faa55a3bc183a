import { serveApi } from "@/lib/platform/http/serve";
import type { World } from "./world";

/** Calls the API's dispatcher as a script would: a POST if there is a body, which goes as it is if it is text. */
export async function callApi(world: World, who, path: string, body?: unknown, headers: Record<string, string> = {}) {
  const response = await serveApi(
    world.runtime,
    new Request(`http://banda.test${path}`, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: { host: "banda.test", ...(who && { cookie: await who.cookie() }), ...headers },
    }),
  );
  return { status: response.status, headers: response.headers, body: await response.json() };
}

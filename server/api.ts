import { newDeviceCookie } from "@/lib/platform/http/device-cookie";
import type { ApiRequest } from "@/lib/platform/http/request";
import { serveApi, type Answer } from "@/lib/platform/http/serve";
import type { Runtime } from "@/lib/platform/runtime";
import { answerWith } from "./port/answer";
import type { Backends } from "./port/public-port";

/** All of /api but the routes that app/api holds. */
const DISPATCHED = /^\/api\/(?!auth\/|ping\b)/;

/** Serves the HTTP API ahead of Next, whose routing would cost more than most queries do. */
export function withApi(runtime: Runtime, next: Backends["request"]): Backends["request"] {
  async function serve(request: ApiRequest): Promise<Answer> {
    const [answer, cookie] = [await serveApi(runtime, request), newDeviceCookie(request.headers)];
    return cookie ? { ...answer, headers: { ...answer.headers, "Set-Cookie": cookie } } : answer;
  }
  return (request, response) =>
    DISPATCHED.test(request.url ?? "") ? answerWith(serve, request, response) : next(request, response);
}

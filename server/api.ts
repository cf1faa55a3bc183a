import { withDeviceCookie } from "@/lib/platform/http/device-cookie";
import { serveApi } from "@/lib/platform/http/serve";
import type { Runtime } from "@/lib/platform/runtime";
import { answerWith } from "./port/fetch-style";
import type { Backends } from "./port/public-port";

/** All of /api but the routes that app/api holds. */
const DISPATCHED = /^\/api\/(?!auth\/|ping\b)/;

/** Serves the HTTP API ahead of Next, whose routing would cost more than most queries do. */
export function withApi(runtime: Runtime, next: Backends["request"]): Backends["request"] {
  const serve = async (request: Request): Promise<Response> =>
    withDeviceCookie(request, await serveApi(runtime, request));
  return (request, response) =>
    DISPATCHED.test(request.url ?? "") ? answerWith(serve, request, response) : next(request, response);
}

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { runWithRuntime } from "./game-runtime";
import { withOutagePage } from "./outage-page";
import { abandon } from "./port/answer";
import { CHILD_HOST } from "./port/pipe";
import { startWeb } from "./web";

runWithRuntime(async (runtime) => {
  const web = await startWeb(runtime, false);
  const serve = withOutagePage(runtime, web.request);
  // Only the launcher connects, and it alone closes a connection, so it never sends down one that is being closed.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    serve(request, response).catch((error: unknown) => abandon(response, error));
  });
  await once(server.listen(0, CHILD_HOST), "listening");
  return { port: (server.address() as AddressInfo).port, stop: web.stop };
});

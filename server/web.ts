import { createHmac } from "node:crypto";
import { createServer } from "node:http";
import { shareRuntime, type Runtime } from "@/lib/platform/runtime";
import { withBuiltFiles } from "./built-files";
import { packageRoot } from "./paths";
import { inOnePiece } from "./port/one-piece";
import type { Backends } from "./port/public-port";
import type { Service } from "./processes/child";

/** Starts Next, which serves the pages, sign-in and the server action, in this process. */
export async function startWeb(
  runtime: Runtime,
  dev: boolean,
): Promise<Service & Pick<Backends, "request" | "upgrade">> {
  shareRuntime(runtime);
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    NEXTAUTH_SECRET: runtime.secret,
    AUTH_TRUST_HOST: "1",
    // Every copy of a published build carries the same key, so each world derives its own.
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: createHmac("sha256", runtime.secret).update("server actions").digest("base64"),
  });
  process.chdir(packageRoot);

  // Next and React read NODE_ENV as they load.
  const { default: next } = await import("next");
  // Next takes every upgrade on the server it is given, so it gets one that never listens.
  const httpServer = createServer();
  const { host: hostname, port } = runtime.config;
  const app = next({ dev, dir: packageRoot, hostname, port, httpServer });
  await app.prepare();

  return {
    request: dev ? app.getRequestHandler() : withBuiltFiles(inOnePiece(app.getRequestHandler())),
    upgrade(request, socket, head) {
      // Only hot reload has a socket of its own.
      if (!dev || !httpServer.emit("upgrade", request, socket, head)) socket.destroy();
    },
    stop: () => app.close(),
  };
}

import path from "node:path";
import { startWorker } from "@/lib/platform/jobs/worker";
import type { Runtime } from "@/lib/platform/runtime";
import { withApi } from "./api";
import { withMetrics } from "./metrics";
import { databaseAnswers, sendOutagePage, withOutagePage } from "./outage-page";
import { bundles } from "./paths";
import type { Backends } from "./port/public-port";
import { CHILD_HOST, pipeRequest } from "./port/pipe";
import type { Shutdown } from "./processes/shutdown";
import { Supervised } from "./processes/supervise";
import type { Part } from "./settings";
import { startWeb } from "./web";

/** A part that runs alone still answers for its health and its metrics. */
function bare(runtime: Runtime, pages?: Backends["request"]): Backends {
  return {
    request: withMetrics(runtime, pages ?? (async (_request, response) => void response.writeHead(404).end())),
    upgrade: (_request, socket) => void socket.destroy(),
    sidecarPort: () => undefined,
    isHealthy: () => databaseAnswers(runtime),
  };
}

/** Starts one part in this process, for whatever started the process to watch over. */
export async function startPart(shutdown: Shutdown, runtime: Runtime, part: Part, dev = false): Promise<Backends> {
  if (part === "web") {
    const web = await startWeb(runtime, dev);
    shutdown.defer(web.stop);
    return { ...bare(runtime, withApi(runtime, withOutagePage(runtime, web.request))), upgrade: web.upgrade };
  }
  const service =
    part === "worker"
      ? { ...startWorker(runtime), port: undefined }
      : await (await import("@/realtime/sidecar")).startSidecar(runtime, { host: CHILD_HOST, port: 0 });
  shutdown.defer(service.stop);
  return { ...bare(runtime), sidecarPort: () => service.port };
}

/** Rendering a page takes as long as ten queries, which would all wait for it if they shared its thread. */
async function startPagesApart(runtime: Runtime, renderer: Supervised): Promise<Backends> {
  await renderer.start();
  return {
    ...bare(
      runtime,
      withApi(runtime, async (request, response) =>
        renderer.ready && renderer.port
          ? pipeRequest(request, response, renderer.port)
          : sendOutagePage(request, response),
      ),
    ),
    isHealthy: async () => renderer.ready && databaseAnswers(runtime),
  };
}

/** The HTTP API in this process, and the rest in its children. With hot reload, the pages stay here too. */
export async function startAllParts(shutdown: Shutdown, runtime: Runtime, dev: boolean): Promise<Backends> {
  const settings = { dataDir: runtime.config.dataDir, databaseUrl: runtime.databaseUrl };
  const child = (name: string): Supervised => new Supervised(path.join(bundles, `${name}.js`), settings);
  const [renderer, sidecar, worker] = [child("renderer"), child("sidecar"), child("worker")];
  shutdown.defer(() => Promise.all([renderer.stop(), sidecar.stop(), worker.stop()]));
  const [web] = await Promise.all([
    dev ? startPart(shutdown, runtime, "web", dev) : startPagesApart(runtime, renderer),
    sidecar.start(),
    worker.start(),
  ]);
  return {
    ...web,
    sidecarPort: () => (sidecar.ready ? sidecar.port : undefined),
    isHealthy: async () => sidecar.ready && worker.ready && (await web.isHealthy()),
  };
}

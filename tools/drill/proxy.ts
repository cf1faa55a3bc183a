import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "@/server/paths";
import type { GameServer } from "../game-server";
import { UsageError } from "../program";
import { isHealthy, scratchFolder, until, type Defer } from "./drill";

const upstream = (name: string, copies: readonly GameServer[]): string =>
  `upstream ${name} { ${copies.map(({ url }) => `server ${new URL(url).host} fail_timeout=2s;`).join(" ")} keepalive 32; }`;

/** A real nginx on loopback, with the routes that are shipped in deploy/nginx. */
export async function startProxy(
  defer: Defer,
  url: string,
  { webs, sidecars }: Record<"webs" | "sidecars", readonly GameServer[]>,
): Promise<void> {
  const folder = scratchFolder(defer);
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}
     http {
       access_log off; ${buffers.join(" ")}
       ${upstream("webs", webs)}
       ${upstream("sidecars", sidecars)}
       server { listen ${new URL(url).host}; include "${path.join(packageRoot, "deploy/nginx/routes.conf")}"; }
     }`,
  );
  const env = { ...process.env, PATH: `${process.env.PATH}${path.delimiter}/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  await once(nginx, "spawn").catch(() => {
    throw new UsageError("This needs nginx on PATH.");
  });
  defer(() => nginx.kill() && once(nginx, "exit"));
  await until("nginx answers", () => isHealthy(url));
}

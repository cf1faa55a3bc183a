import { isIPv6 } from "node:net";
import type { Config } from "@/lib/platform/config";

export function localAddress({ host, port }: Config): string {
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${port}`;
}

/** The address that people type. */
export const publicAddress = (config: Config): string => config.publicUrl ?? localAddress(config);

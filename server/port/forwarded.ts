import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddr from "proxy-addr";
import type { Config } from "@/lib/platform/config";

export type ProxySettings = Pick<Config, "trustedProxies" | "publicUrl">;

/**
 * Overwrites a request's X-Forwarded headers, so that everything behind the public port can believe them.
 * What arrived in them counts only if a trusted proxy sent it.
 */
export function forwardedHeaderWriter({
  trustedProxies,
  publicUrl,
}: ProxySettings): (request: IncomingMessage) => void {
  const isTrusted = proxyAddr.compile(trustedProxies);
  const publicAddress = publicUrl ? new URL(publicUrl) : undefined;

  return (request) => {
    const { headers } = request;
    const peer = request.socket.remoteAddress ?? "";
    const fromProxy = (name: string): string | undefined =>
      isTrusted(peer, 0) ? headers[name]?.toString().split(",")[0]?.trim() || undefined : undefined;

    const client = proxyAddr(request, isTrusted);
    const protocol = publicAddress?.protocol.slice(0, -1) ?? fromProxy("x-forwarded-proto");
    // Some proxies replace Host with their own target and say nothing of the original.
    const publicHost = headers.origin === publicUrl ? publicAddress?.host : undefined;
    const host = publicHost ?? fromProxy("x-forwarded-host") ?? headers.host;

    headers["x-forwarded-for"] = (isIP(client) ? client : peer).replace(/^::ffff:(?=\d+\.)/, "");
    headers["x-forwarded-proto"] = protocol === "https" ? "https" : "http";
    headers["x-forwarded-host"] = host && URL.canParse(`http://${host}`) ? host : "localhost";
    delete headers["x-forwarded-port"];
    delete headers["x-real-ip"];
    delete headers.forwarded;
  };
}

import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

const FIXED = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Referrer-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/** Browsers complain of these on plain HTTP, which is how a home network plays. */
const OVER_HTTPS = { "Strict-Transport-Security": "max-age=31536000", "Cross-Origin-Opener-Policy": "same-origin" };

function contentPolicy(dev: boolean): string {
  return [
    "default-src 'self'",
    // React rebuilds the server's stack traces with eval, in development only.
    `script-src 'nonce-${randomBytes(16).toString("base64")}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    "worker-src 'self'",
    // Positions and kit colours are style attributes, and sprites are drawn into data addresses.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Call it once the forwarded headers can be believed. */
export function writeSecurityHeaders(request: IncomingMessage, response: ServerResponse, dev: boolean): void {
  const policy = contentPolicy(dev);
  // Next takes the nonce for its own scripts from the request.
  request.headers["content-security-policy"] = policy;
  const isHttps = request.headers["x-forwarded-proto"] === "https";
  const headers = { ...FIXED, ...(isHttps && OVER_HTTPS), "Content-Security-Policy": policy };
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

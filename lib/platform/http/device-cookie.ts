import { randomBytes } from "node:crypto";
import { DAY, SECOND } from "../rules/time";
import { readCookie } from "./request";

/** A random value that the server gives each browser. */
export const DEVICE_COOKIE = { name: "banda-device", seconds: (365 * DAY) / SECOND } as const;

/** For a browser that has none, a `Set-Cookie` with its device cookie, which outlives signing out. */
export function newDeviceCookie(headers: Headers): string | undefined {
  const { name, seconds } = DEVICE_COOKIE;
  if (readCookie(headers, name)) return undefined;
  const secure = headers.get("x-forwarded-proto") === "https" ? "; Secure" : "";
  return `${name}=${randomBytes(16).toString("base64url")}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax${secure}`;
}

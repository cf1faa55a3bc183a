import { randomBytes } from "node:crypto";
import { DAY, SECOND } from "../rules/time";
import { readCookie } from "./request";

/** A random value that the server gives each browser. */
export const DEVICE_COOKIE = { name: "banda-device", seconds: (365 * DAY) / SECOND } as const;

/** Gives a browser that has none its device cookie, which outlives signing out. */
export function withDeviceCookie({ headers }: Request, response: Response): Response {
  const { name, seconds } = DEVICE_COOKIE;
  if (readCookie(headers, name)) return response;
  const secure = headers.get("x-forwarded-proto") === "https" ? "; Secure" : "";
  const value = randomBytes(16).toString("base64url");
  response.headers.append(
    "Set-Cookie",
    `${name}=${value}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax${secure}`,
  );
  return response;
}

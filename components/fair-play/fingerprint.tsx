"use client";

import { useEffect } from "react";
import { FINGERPRINT_COOKIE } from "@/lib/fair-play/rules/cookies";

/** The page has better things to do first. */
const WAIT_MS = 5000;

async function takeFingerprint(): Promise<void> {
  const { name, seconds } = FINGERPRINT_COOKIE;
  if (document.cookie.split("; ").some((cookie) => cookie.startsWith(`${name}=`))) return;
  const { load } = await import("@fingerprintjs/fingerprintjs");
  // With monitoring on, the library would call its maker.
  const { visitorId } = await (await load({ monitoring: false })).get();
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${name}=${visitorId}; Path=/; Max-Age=${seconds}; SameSite=Lax${secure}`;
}

/** Works out the browser's fingerprint once a day, and leaves it in a cookie for the next request to carry. */
export function Fingerprint(): null {
  useEffect(() => {
    // A browser that blocks it plays all the same.
    const timer = setTimeout(() => takeFingerprint().catch(() => undefined), WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}

"use client";

import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";

/** Put inside a link: a line runs along the top of the window until its page arrives. */
export function LinkProgress(): ReactNode {
  const { pending } = useLinkStatus();
  return pending && <span className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-progress bg-sun" />;
}

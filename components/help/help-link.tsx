"use client";

import { usePathname } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "@/components/ui/link";

/** The help itself, and the addresses that hold a secret. */
const NOT_PASSED_ON = /^\/(help|reset\/|claim\/)/;

/** Opens the help at the topic of the page that it is on. */
export function HelpLink(props: Omit<ComponentProps<typeof Link>, "href">): ReactNode {
  const path = usePathname();
  return <Link {...props} href={NOT_PASSED_ON.test(path) ? "/help" : `/help?about=${path}`} />;
}

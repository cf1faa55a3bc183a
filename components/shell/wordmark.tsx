import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";

export function Wordmark(): ReactNode {
  return (
    <Link href="/" className="inline-flex min-h-11 items-center gap-2 font-display text-3xl font-semibold">
      <Icon name="flag" scale={2} className="text-sun" />
      Banda
    </Link>
  );
}

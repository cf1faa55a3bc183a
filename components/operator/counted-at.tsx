import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LocalTime } from "@/components/ui/time";

/** Says when a large world's totals were counted. A small world's are as of now. */
export function CountedAt({ at, what }: { at: number | null; what: "pulse" | "all" }): ReactNode {
  const t = useTranslations("operator.counted");
  return at !== null && <> {t.rich(what, { time: () => <LocalTime at={at} /> })}</>;
}

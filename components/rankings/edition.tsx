import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { refreshQueries } from "@/components/data/refresh-queries";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { LEAST_GAP } from "@/lib/rankings/rules/balance";

/** Counts down to the next update, and asks for it until it is out. Only those who are looking pay for that. */
export function Edition({ nextUpdateAt }: { nextUpdateAt: number }): ReactNode {
  const t = useTranslations("rankings");
  const client = useQueryClient();
  const now = useNow();
  const due = now !== null && now >= nextUpdateAt;
  useEffect(() => {
    if (!due) return;
    const timer = setInterval(() => void refreshQueries(client, ["rankings"]), LEAST_GAP);
    return () => clearInterval(timer);
  }, [client, due]);
  return due ? t("updating") : t.rich("lead", { countdown: () => <Countdown until={nextUpdateAt} /> });
}

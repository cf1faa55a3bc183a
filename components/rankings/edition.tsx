import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { refreshQueries } from "@/components/data/refresh-queries";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { BATTLES_REFRESH, LEAST_GAP } from "@/lib/rankings/rules/balance";

/** Only those who are looking pay for it. */
function useAskingEvery(milliseconds: number | undefined): void {
  const client = useQueryClient();
  useEffect(() => {
    if (!milliseconds) return;
    const timer = setInterval(() => void refreshQueries(client, ["rankings"]), milliseconds);
    return () => clearInterval(timer);
  }, [client, milliseconds]);
}

/** Counts down to the next update, and asks for it until it is out. */
export function Edition({ nextUpdateAt }: { nextUpdateAt: number }): ReactNode {
  const t = useTranslations("rankings");
  const now = useNow();
  const due = now !== null && now >= nextUpdateAt;
  useAskingEvery(due ? LEAST_GAP : undefined);
  return due ? t("updating") : t.rich("lead", { countdown: () => <Countdown until={nextUpdateAt} /> });
}

export function LiveEdition(): ReactNode {
  const t = useTranslations("rankings");
  useAskingEvery(BATTLES_REFRESH);
  return t("live");
}

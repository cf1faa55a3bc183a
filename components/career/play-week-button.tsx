import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useContinue } from "./use-continue";

export function PlayWeekButton({ checkpoint }: { checkpoint: string }): ReactNode {
  const t = useTranslations("career.week");
  const { go, isBusy } = useContinue("career.playWeek");
  return (
    <>
      <Button variant="secondary" icon="whistle" busy={isBusy} onClick={() => go({ from: checkpoint })}>
        {t("playWeek")}
      </Button>
      <p className="text-xs text-muted">{t("playWeekHint")}</p>
    </>
  );
}

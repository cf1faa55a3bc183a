"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Stoppage } from "./stoppage";

export function BrokenPage(): ReactNode {
  const t = useTranslations("ui");
  return (
    <Stoppage icon="whistle" title={t("broken.title")} text={t("broken.text")}>
      <Button onClick={() => location.reload()}>{t("broken.retry")}</Button>
      <ButtonLink href="/" variant="secondary">
        {t("home")}
      </ButtonLink>
    </Stoppage>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Stoppage } from "./stoppage";

export function MissingPage(): ReactNode {
  const t = useTranslations("ui");
  return (
    <Stoppage icon="flag" title={t("missing.title")} text={t("missing.text")}>
      <ButtonLink href="/">{t("home")}</ButtonLink>
    </Stoppage>
  );
}

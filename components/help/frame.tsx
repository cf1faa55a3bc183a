import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { OuterPage } from "@/components/shell/outer-page";
import { ButtonLink } from "@/components/ui/button";
import type { Help } from "./help";

export function HelpFrame({ help, children }: { help: Help; children: ReactNode }): ReactNode {
  const t = useTranslations("account.settings");
  const back = (
    <ButtonLink href={help.from ?? "/"} variant="sun" size="sm" icon="back">
      {t("back")}
    </ButtonLink>
  );
  return (
    <OuterPage action={back}>
      <div className="mx-auto w-full max-w-6xl px-3 pt-8 pb-12 sm:px-4">{children}</div>
    </OuterPage>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GameProvider } from "@/components/data/game-provider";
import { OuterPage } from "@/components/shell/outer-page";
import { ButtonLink } from "@/components/ui/button";

/** The frame of pages about the person rather than the club, which need no club to open. */
export function BackOffice({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("account.settings");
  const back = (
    <ButtonLink href="/" variant="sun" size="sm" icon="back">
      {t("back")}
    </ButtonLink>
  );
  return (
    <OuterPage action={back}>
      <div className="mx-auto w-full max-w-6xl px-3 pt-8 pb-12 sm:px-4">
        <GameProvider>{children}</GameProvider>
      </div>
    </OuterPage>
  );
}

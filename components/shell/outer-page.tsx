import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { HelpLink } from "@/components/help/help-link";
import { Link } from "@/components/ui/link";
import { LanguageSwitch, ThemeSwitch } from "./preferences";
import { Wordmark } from "./wordmark";

/** The frame of every page outside the turnstile: welcome, signing in, founding. */
export function OuterPage({ action, children }: { action?: ReactNode; children: ReactNode }): ReactNode {
  const t = useTranslations("ui");
  const privacy = useTranslations("fairPlay.privacy");
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="mown">
        <div className="mx-auto flex max-w-6xl items-center justify-between gap-3 px-4 py-2">
          <Wordmark />
          {action}
        </div>
      </header>
      <div className="awning relative z-10 -mb-3" />
      <main className="flex grow flex-col">{children}</main>
      <footer className="border-t-4 border-double border-edge/60">
        <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-3 px-4 py-5">
          <p className="grow basis-full text-sm text-muted md:basis-0">
            {t("footer")}{" "}
            <Link href="/privacy" className="link">
              {privacy("title")}
            </Link>{" "}
            · <HelpLink className="link">{t("help")}</HelpLink>
          </p>
          <LanguageSwitch hideLabel />
          <ThemeSwitch hideLabel />
        </div>
      </footer>
    </div>
  );
}

import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { currentCaller } from "@/app/_server/session";
import { OuterPage } from "@/components/shell/outer-page";
import { ButtonLink } from "@/components/ui/button";
import { Album } from "@/components/welcome/album";
import { Hero } from "@/components/welcome/hero";
import { Programme } from "@/components/welcome/programme";

export default async function WelcomePage(): Promise<ReactNode> {
  const t = await getTranslations("welcome");
  const { accountId, clubId } = await currentCaller();
  const start = (
    <ButtonLink href={accountId ? "/" : "/sign-up"} size="lg" icon="ball">
      {t(clubId ? "resume" : "start")}
    </ButtonLink>
  );
  const signIn = (
    <ButtonLink href="/sign-in" variant="sun" size="sm">
      {t("signIn")}
    </ButtonLink>
  );
  return (
    <OuterPage action={!accountId && signIn}>
      <Hero action={start} />
      <Programme />
      <Album />
      <section className="halftone px-4 py-14 text-center">
        <h2 className="text-3xl sm:text-4xl">{t("closing.title")}</h2>
        <p className="mx-auto mt-2 mb-5 max-w-xl text-lg">{t("closing.text")}</p>
        {start}
      </section>
    </OuterPage>
  );
}

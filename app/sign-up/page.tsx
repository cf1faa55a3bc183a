import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { offeredProviders } from "@/app/_server/providers";
import { currentCaller } from "@/app/_server/session";
import { ProviderButtons } from "@/components/account/providers";
import { onTheWayTo, returnPath } from "@/components/account/return-path";
import { SignUpForm } from "@/components/account/sign-up-form";
import { Ticket } from "@/components/account/ticket";
import { GameProvider } from "@/components/data/game-provider";
import { OuterPage } from "@/components/shell/outer-page";
import { Link } from "@/components/ui/link";

export const generateMetadata = titled("account.signUp.submit");

export default async function SignUpPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  if ((await currentCaller()).accountId) redirect(next ?? "/");
  const t = await getTranslations("account.signUp");
  const stub = t.rich("stub", {
    link: (words) => (
      <Link href={onTheWayTo("/sign-in", next)} className="link">
        {words}
      </Link>
    ),
  });
  return (
    <OuterPage>
      <Ticket eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} stub={stub}>
        <GameProvider>
          <SignUpForm next={next} />
        </GameProvider>
        <ProviderButtons providers={offeredProviders()} next={next} />
      </Ticket>
    </OuterPage>
  );
}

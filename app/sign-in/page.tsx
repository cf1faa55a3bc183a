import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { offeredProviders } from "@/app/_server/providers";
import { currentCaller } from "@/app/_server/session";
import { ProviderButtons, ProviderError } from "@/components/account/providers";
import { onTheWayTo, returnPath } from "@/components/account/return-path";
import { SignInForm } from "@/components/account/sign-in-form";
import { Ticket } from "@/components/account/ticket";
import { OuterPage } from "@/components/shell/outer-page";
import { Link } from "@/components/ui/link";

export const generateMetadata = titled("account.signIn.submit");

export default async function SignInPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const { next: wanted, error } = await searchParams;
  const next = returnPath(wanted);
  const { accountId, lock } = await currentCaller();
  if (lock) redirect("/standing");
  if (accountId) redirect(error ? `/account?error=${encodeURIComponent(String(error))}` : (next ?? "/"));
  const t = await getTranslations("account.signIn");
  const stub = t.rich("stub", {
    link: (words) => (
      <Link href={onTheWayTo("/sign-up", next)} className="link">
        {words}
      </Link>
    ),
  });
  return (
    <OuterPage>
      <Ticket eyebrow={t("eyebrow")} title={t("title")} lead={t(next ? "leadOnTheWay" : "lead")} stub={stub}>
        <ProviderError code={error} className="mb-4" />
        <SignInForm next={next} />
        <p className="mt-3 text-center text-sm">
          <Link href="/reset" className="link">
            {t("forgot")}
          </Link>
        </p>
        <ProviderButtons providers={offeredProviders()} next={next} />
      </Ticket>
    </OuterPage>
  );
}

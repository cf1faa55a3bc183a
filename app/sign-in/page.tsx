import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { currentCaller } from "@/app/_server/session";
import { onTheWayTo, returnPath } from "@/components/account/return-path";
import { SignInForm } from "@/components/account/sign-in-form";
import { Ticket } from "@/components/account/ticket";
import { OuterPage } from "@/components/shell/outer-page";
import { Link } from "@/components/ui/link";

export const generateMetadata = titled("account.signIn.submit");

export default async function SignInPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  if ((await currentCaller()).accountId) redirect(next ?? "/");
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
        <SignInForm next={next} />
      </Ticket>
    </OuterPage>
  );
}

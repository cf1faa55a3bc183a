import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { ResetForm } from "@/components/account/reset-form";
import { ResetTicket } from "@/components/account/reset-ticket";
import { ButtonLink } from "@/components/ui/button";

export const generateMetadata = titled("account.reset.chooseTitle");

/** Opening the link doesn't use it up, since mail programs open links to preview them. */
export default async function ResetPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const [{ token }, t] = await Promise.all([params, getTranslations("account")]);
  if ((await load("account.link", { token })).purpose !== "reset") {
    return (
      <ResetTicket title={t("reset.staleTitle")} lead={t("errors.staleLink")}>
        <ButtonLink href="/reset">{t("reset.again")}</ButtonLink>
      </ResetTicket>
    );
  }
  return (
    <ResetTicket title={t("reset.chooseTitle")} lead={t("reset.chooseLead")}>
      <ResetForm token={token} />
    </ResetTicket>
  );
}

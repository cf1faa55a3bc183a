import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { runtime } from "@/app/_server/runtime";
import { AskForResetForm } from "@/components/account/ask-for-reset-form";
import { ResetTicket } from "@/components/account/reset-ticket";

export const generateMetadata = titled("account.reset.title");

export default async function AskForResetPage(): Promise<ReactNode> {
  const t = await getTranslations("account.reset");
  const sendsMail = runtime().config.mail !== undefined;
  return (
    <ResetTicket title={t("title")} lead={t(sendsMail ? "lead" : "leadNoMail")}>
      {sendsMail && <AskForResetForm />}
    </ResetTicket>
  );
}

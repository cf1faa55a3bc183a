"use client";

import { useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { Form } from "@/components/ui/form";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { RESET_LINK_LASTS } from "@/lib/accounts/rules/limits";
import { HOUR } from "@/lib/platform/rules/time";
import { EmailField } from "./email-field";

export function AskForResetForm(): ReactNode {
  const [t, locale] = [useTranslations("account.reset"), useLocale()];
  const [email, setEmail] = useState("");
  const { mutate, error, isPending, isSuccess, variables } = useCommand("account.askForReset", { repeatable: true });
  return (
    <Form onSubmit={() => mutate({ email, locale })} failure={error}>
      <EmailField value={email} onChange={(event) => setEmail(event.target.value)} error={errorAt(error, "email")} />
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <div role="status" className="wrap-anywhere empty:hidden">
        {isSuccess && (
          <Notice tone="pine" icon="mail">
            {t("sent", { email: variables.email.trim(), hours: RESET_LINK_LASTS / HOUR })}
          </Notice>
        )}
      </div>
      <Button type="submit" size="lg" busy={isPending}>
        {t("ask")}
      </Button>
    </Form>
  );
}

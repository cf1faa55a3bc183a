"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { EmailField } from "@/components/account/email-field";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { RESET_LINK_LASTS } from "@/lib/accounts/rules/limits";
import { HOUR } from "@/lib/platform/rules/time";

export function ResetLinkPanel(): ReactNode {
  const t = useTranslations("operator.people");
  const [email, setEmail] = useState("");
  // Repeatable, so that the link is kept in no receipt.
  const link = useCommand("operator.resetLink", { refreshes: [], repeatable: true });
  return (
    <Panel title={t("resetTitle")} icon="mail">
      <Form onSubmit={() => link.mutate({ email })} failure={link.error}>
        <EmailField
          autoComplete="off"
          hint={t("resetHint")}
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          error={errorAt(link.error, "email")}
        />
        <ErrorNotice>{errorAt(link.error)}</ErrorNotice>
        <Button type="submit" variant="secondary" busy={link.isPending} className="self-start">
          {t("makeLink")}
        </Button>
        {link.isSuccess && (
          <TextField
            label={t("link", { email: link.variables.email.trim() })}
            hint={t("linkHint", { hours: RESET_LINK_LASTS / HOUR })}
            className="wrap-anywhere"
            readOnly
            autoFocus
            value={location.origin + link.data.path}
            onFocus={(event) => event.target.select()}
          />
        )}
      </Form>
    </Panel>
  );
}

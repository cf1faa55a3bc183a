"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { EmailField } from "@/components/account/email-field";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { toast } from "@/components/ui/toast";
import { ACCOUNT_ROLES, type AccountRole } from "@/lib/accounts/rules/roles";

export function AppointPanel(): ReactNode {
  const t = useTranslations("operator.people");
  const [[email, setEmail], [role, setRole]] = [useState(""), useState<AccountRole>("moderator")];
  const { mutate, error, isPending } = useCommand("operator.appoint");

  function appointed(): void {
    toast(t("appointed", { email: email.trim() }));
    setEmail("");
  }

  return (
    <Panel title={t("appointTitle")} icon="seal">
      <Form onSubmit={() => mutate({ email, role }, { onSuccess: appointed })} failure={error}>
        <EmailField
          autoComplete="off"
          hint={t("appointHint")}
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          error={errorAt(error, "email")}
        />
        <SelectField label={t("role")} value={role} onChange={(event) => setRole(event.target.value as AccountRole)}>
          {ACCOUNT_ROLES.map((one) => (
            <option key={one} value={one}>
              {t(one)}
            </option>
          ))}
        </SelectField>
        <ErrorNotice>{errorAt(error)}</ErrorNotice>
        <Button type="submit" busy={isPending} className="self-start">
          {t("appoint")}
        </Button>
      </Form>
    </Panel>
  );
}

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { toast } from "@/components/ui/toast";
import { tidyEmail } from "@/lib/accounts/rules/credentials";
import type { View } from "@/lib/game/types";
import { EmailField } from "../email-field";
import { CurrentPassword } from "./current-password";

export function DetailsPanel({ account }: { account: View<"account.settings"> }): ReactNode {
  const t = useTranslations("account");
  const [[name, setName], [email, setEmail]] = [useState(account.name), useState(account.email)];
  const [current, setCurrent] = useState("");
  const { mutate, error, isPending } = useCommand("account.edit", { repeatable: true });

  function saved(): void {
    setCurrent("");
    toast(t("settings.saved"));
  }

  return (
    <Panel title={t("settings.details")} icon="person">
      <Form onSubmit={() => mutate({ name, email, current }, { onSuccess: saved })} failure={error}>
        <TextField
          label={t("name")}
          autoComplete="name"
          value={name}
          onChange={(event) => setName(event.target.value)}
          error={errorAt(error, "name")}
        />
        <EmailField value={email} onChange={(event) => setEmail(event.target.value)} error={errorAt(error, "email")} />
        {account.hasPassword && tidyEmail(email) !== account.email && (
          <CurrentPassword value={current} onChange={setCurrent} failure={error} hint={t("settings.currentForEmail")} />
        )}
        <ErrorNotice>{errorAt(error)}</ErrorNotice>
        <Button type="submit" busy={isPending} className="self-start">
          {t("settings.save")}
        </Button>
      </Form>
    </Panel>
  );
}

import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { refreshQueries } from "@/components/data/refresh-queries";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { toast } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { NewPasswordField } from "../new-password-field";
import { signIn } from "../session";
import { CurrentPassword } from "./current-password";

export function PasswordPanel({ account }: { account: View<"account.settings"> }): ReactNode {
  const [t, client] = [useTranslations("account"), useQueryClient()];
  const [[current, setCurrent], [password, setPassword]] = [useState(""), useState("")];
  const { mutate, error, isPending } = useCommand("account.changePassword", { refreshes: [], repeatable: true });

  /** The change ended this browser's session with all the others. */
  async function comeBackIn(): Promise<void> {
    if (await signIn(account.email, password)) return location.replace("/sign-in");
    setCurrent("");
    setPassword("");
    toast(t("settings.changed"));
    await refreshQueries(client, ["account"]);
  }

  return (
    <Panel title={t("password")} icon="shield">
      <Form onSubmit={() => mutate({ current, password }, { onSuccess: comeBackIn })} failure={error}>
        {account.hasPassword && <CurrentPassword value={current} onChange={setCurrent} failure={error} />}
        <NewPasswordField
          label={t("settings.new")}
          hint={t("settings.passwordNote")}
          value={password}
          onChange={setPassword}
          failure={error}
        />
        <ErrorNotice>{errorAt(error)}</ErrorNotice>
        <Button type="submit" busy={isPending} className="self-start">
          {t(account.hasPassword ? "settings.change" : "settings.set")}
        </Button>
      </Form>
    </Panel>
  );
}

"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { NewPasswordField } from "./new-password-field";
import { signIn } from "./session";

export function ResetForm({ token }: { token: string }): ReactNode {
  const t = useTranslations("account");
  const [password, setPassword] = useState("");
  const { mutate, error, isPending, isSuccess } = useCommand("account.resetPassword", { repeatable: true });

  async function enter({ email }: { email: string }): Promise<void> {
    location.replace((await signIn(email, password)) ? "/sign-in" : "/");
  }

  return (
    <Form onSubmit={() => mutate({ token, password }, { onSuccess: enter })} failure={error}>
      <NewPasswordField label={t("settings.new")} value={password} onChange={setPassword} failure={error} />
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" size="lg" busy={isPending || isSuccess}>
        {t("reset.choose")}
      </Button>
    </Form>
  );
}

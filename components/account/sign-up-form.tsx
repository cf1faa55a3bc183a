"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { EmailField } from "./email-field";
import { NewPasswordField } from "./new-password-field";
import { onTheWayTo } from "./return-path";
import { signIn } from "./session";

export function SignUpForm({ next }: { next?: string }): ReactNode {
  const t = useTranslations("account");
  const [name, setName] = useState("");
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const { mutate: create, error, isPending, isSuccess } = useCommand("account.create", { repeatable: true });

  async function enter(): Promise<void> {
    const refusal = await signIn(email, password);
    location.replace(onTheWayTo(refusal ? "/sign-in" : "/found", next));
  }

  return (
    <Form onSubmit={() => create({ name, email, password }, { onSuccess: enter })} failure={error}>
      <TextField
        label={t("name")}
        name="name"
        autoComplete="name"
        required
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={errorAt(error, "name")}
      />
      <EmailField
        hint={t("signUp.emailHint")}
        value={email}
        onChange={(event) => setEmail(event.target.value)}
        error={errorAt(error, "email")}
      />
      <NewPasswordField value={password} onChange={setPassword} failure={error} />
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" size="lg" busy={isPending || isSuccess}>
        {t("signUp.submit")}
      </Button>
    </Form>
  );
}

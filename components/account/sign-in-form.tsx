"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { EmailField } from "./email-field";
import { PasswordField } from "./password-field";
import { signIn } from "./session";

export function SignInForm({ next = "/" }: { next?: string }): ReactNode {
  const t = useTranslations();
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const [error, setError] = useState<{ message: string; field?: string }>();
  const [busy, setBusy] = useState(false);

  async function submit(): Promise<void> {
    if (!email.trim()) return setError({ field: "email", message: t("common.errors.required") });
    if (!password) return setError({ field: "password", message: t("common.errors.required") });
    setError(undefined);
    setBusy(true);
    const refusal = await signIn(email, password);
    // A full load, so that nothing cached for the last person outlives their session.
    if (!refusal) return location.replace(next);
    setBusy(false);
    if (refusal === "wrongCredentials") setError({ field: "password", message: t("account.signIn.wrongCredentials") });
    else setError(refusal === "offline" ? { message: t("common.errors.offline") } : refusal);
  }

  return (
    <Form onSubmit={submit} failure={error}>
      <EmailField value={email} onChange={(event) => setEmail(event.target.value)} error={errorAt(error, "email")} />
      <PasswordField
        autoComplete="current-password"
        value={password}
        onChange={(event) => setPassword(event.target.value)}
        error={errorAt(error, "password")}
      />
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" size="lg" busy={busy}>
        {t("account.signIn.submit")}
      </Button>
    </Form>
  );
}

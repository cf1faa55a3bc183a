import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { errorAt } from "@/components/ui/error-at";
import { PASSWORD } from "@/lib/accounts/rules/limits";
import { PasswordField } from "./password-field";

interface NewPasswordFieldProps extends Pick<ComponentProps<typeof PasswordField>, "label" | "hint"> {
  value: string;
  onChange: (password: string) => void;
  /** The refusal of the command that takes it as `password`. */
  failure: Parameters<typeof errorAt>[0];
}

export function NewPasswordField({ onChange, failure, ...props }: NewPasswordFieldProps): ReactNode {
  const t = useTranslations("account.signUp");
  return (
    <PasswordField
      autoComplete="new-password"
      hint={t("passwordHint", PASSWORD)}
      onChange={(event) => onChange(event.target.value)}
      error={errorAt(failure, "password")}
      {...props}
    />
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { errorAt } from "@/components/ui/error-at";
import { PasswordField } from "../password-field";

interface CurrentPasswordProps {
  value: string;
  onChange: (typed: string) => void;
  failure: Parameters<typeof errorAt>[0];
  hint?: string;
}

export function CurrentPassword({ value, onChange, failure, hint }: CurrentPasswordProps): ReactNode {
  const t = useTranslations("account.settings");
  return (
    <PasswordField
      label={t("current")}
      name="current"
      autoComplete="current-password"
      hint={hint}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      error={errorAt(failure, "current")}
    />
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextAreaField } from "@/components/ui/field";
import { REASON } from "@/lib/moderation/rules/balance";

export function WhyField({
  value,
  onChange,
  error,
}: {
  value: string;
  onChange: (reason: string) => void;
  error: ReactNode;
}): ReactNode {
  const t = useTranslations("moderation.decision");
  return (
    <TextAreaField
      label={t("reason")}
      hint={t("reasonHint")}
      limit={REASON.max}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      error={error}
    />
  );
}

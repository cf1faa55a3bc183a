import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { REPORT_REASONS, type ReportReason } from "@/lib/fair-play/rules/reports";

export function ReasonField({
  value,
  onChange,
}: {
  value: ReportReason;
  onChange: (reason: ReportReason) => void;
}): ReactNode {
  const t = useTranslations("talk.report");
  return (
    <SelectField label={t("reason")} value={value} onChange={(event) => onChange(event.target.value as ReportReason)}>
      {REPORT_REASONS.map((option) => (
        <option key={option} value={option}>
          {t(`reasons.${option}`)}
        </option>
      ))}
    </SelectField>
  );
}

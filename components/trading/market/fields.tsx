import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { TextField } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import type { Resource } from "@/lib/platform/rules/resources";
import { MAX_AMOUNT } from "@/lib/trading/rules/market/balance";

/** A whole amount as people type it, with or without marks between the thousands. */
export function readAmount(typed: string, max = MAX_AMOUNT): number | undefined {
  const isWhole = /^(\d+|\d{1,3}([.,\s]\d{3})+)$/.test(typed.trim());
  const amount = Number(typed.replace(/\D/g, ""));
  return isWhole && amount >= 1 && amount <= max ? amount : undefined;
}

interface AmountFieldProps extends Pick<
  ComponentProps<typeof TextField>,
  "label" | "hint" | "hideLabel" | "className"
> {
  typed: string;
  max?: number;
  onType: (typed: string) => void;
}

export function AmountField({ typed, max = MAX_AMOUNT, onType, ...field }: AmountFieldProps): ReactNode {
  const t = useTranslations("market");
  return (
    <TextField
      {...field}
      inputMode="numeric"
      autoComplete="off"
      value={typed}
      onChange={(event) => onType(event.target.value)}
      error={typed !== "" && !readAmount(typed, max) && t("wholeNumber", { max })}
    />
  );
}

interface ResourceChoiceProps<Value> {
  label: string;
  among: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
}

export function ResourceChoice<Value extends Resource | "any">({
  among,
  ...choice
}: ResourceChoiceProps<Value>): ReactNode {
  const t = useTranslations();
  const labelOf = (value: Resource | "any"): ReactNode =>
    value === "any" ? (
      t("market.board.any")
    ) : (
      <>
        <GoodIcon good={value} /> <span className="max-sm:sr-only">{t(`ground.resources.${value}`)}</span>
      </>
    );
  const options = among.map((value) => ({ value, label: labelOf(value) }));
  return <Segmented {...choice} options={options} className="max-sm:[&_label]:px-2" />;
}

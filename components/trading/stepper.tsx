import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { AMOUNT } from "@/lib/trading/rules/tables/balance";

interface StepperProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
  /** The picture of what is being counted. */
  children: ReactNode;
}

const KEY =
  "grid h-10 w-9 shrink-0 touch-manipulation place-items-center bg-sunken hover:bg-ochre-soft disabled:text-muted/50";

/** One stop for the keyboard, where arrows and digits set it, and two keys for a thumb. */
export function Stepper({ label, value, onChange, children }: StepperProps): ReactNode {
  const t = useTranslations("table.compose");
  const set = (wanted: number): void => onChange(Math.min(AMOUNT.max, Math.max(AMOUNT.min, Math.trunc(wanted) || 0)));
  const key = (step: 1 | -1): ReactNode => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={t(step > 0 ? "more" : "fewer", { label })}
      disabled={value === (step > 0 ? AMOUNT.max : AMOUNT.min)}
      onClick={() => set(value + step)}
      className={KEY}
    >
      <Icon name={step > 0 ? "plus" : "minus"} />
    </button>
  );
  return (
    <div className="flex items-center justify-between overflow-hidden rounded-sm border-2 border-edge bg-card">
      {key(-1)}
      <span className="flex items-center">
        <input
          type="number"
          inputMode="numeric"
          aria-label={label}
          {...AMOUNT}
          value={String(value)}
          onFocus={(event) => event.target.select()}
          onChange={(event) => set(event.target.valueAsNumber)}
          className="h-10 w-7 [appearance:textfield] text-center text-lg font-extrabold -outline-offset-2 [&::-webkit-inner-spin-button]:appearance-none"
        />
        {children}
      </span>
      {key(1)}
    </div>
  );
}

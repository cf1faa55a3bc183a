"use client";

import clsx from "clsx";
import { useId, type ReactNode } from "react";

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  options: readonly { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
  disabled?: boolean;
  /** For five or so: on a phone they take the whole width, in smaller type, and stay on one line. */
  crowded?: boolean;
  className?: string;
}

/** One choice among a few. They are real radio buttons, so the arrow keys work. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactNode {
  const { label, hideLabel, value, options, onChange, disabled, crowded, className } = props;
  const name = useId();
  return (
    <fieldset disabled={disabled} className={clsx("min-w-0", crowded && "max-sm:w-full", className)}>
      <legend className={hideLabel ? "sr-only" : "mb-1 text-sm font-extrabold"}>{label}</legend>
      <div
        className={clsx(
          "inline-flex flex-wrap gap-0.5 rounded-sm border-2 border-edge bg-card p-0.5 text-ink",
          crowded && "max-sm:flex max-sm:gap-0",
        )}
      >
        {options.map((option) => (
          <label
            key={option.value}
            className={clsx(
              "relative flex min-h-9 grow items-center justify-center gap-1.5 rounded-xs px-3 text-sm font-extrabold",
              "not-has-checked:hover:bg-ochre-soft has-checked:bg-ink has-checked:text-card",
              crowded && "max-sm:px-0.5 max-sm:text-xs",
            )}
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none disabled:cursor-not-allowed"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

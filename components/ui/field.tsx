"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useId, type AriaAttributes, type ComponentProps, type ReactNode } from "react";
import { Icon } from "./icon";

interface FieldProps {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  /** Shows a counter. Typing past it is allowed, so that a long paste is never cut silently. */
  limit?: number;
  className?: string;
}

type Control = AriaAttributes & { id: string; className: string };

const CONTROL =
  "min-h-11 w-full rounded-sm border-2 border-edge bg-card px-3 py-2 text-base text-ink placeholder:text-muted " +
  "[&[disabled]]:border-dashed [&[disabled]]:bg-sunken aria-invalid:border-danger";

function Counter({ text, limit }: { text: string; limit: number }): ReactNode {
  const t = useTranslations("ui");
  const count = [...text.trim().normalize()].length;
  return (
    <span className={clsx("ml-auto shrink-0", count > limit ? "font-bold text-danger" : "text-muted")}>
      {count > limit ? t("overLimit", { count: count - limit }) : `${count}/${limit}`}
    </span>
  );
}

function Field(props: FieldProps & { value?: unknown; children: (control: Control) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, limit, value, className, children } = props;
  const id = useId();
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-sm font-extrabold"}>
        {label}
      </label>
      {children({ id, className: CONTROL, "aria-invalid": Boolean(error), "aria-describedby": `${id}-notes` })}
      <div id={`${id}-notes`} className="flex items-start gap-3 text-sm empty:hidden">
        {error ? (
          <span role="alert" className="flex items-baseline gap-1.5 font-bold text-danger">
            <Icon name="warning" />
            <span>{error}</span>
          </span>
        ) : (
          hint && <span className="text-muted">{hint}</span>
        )}
        {limit !== undefined && <Counter text={typeof value === "string" ? value : ""} limit={limit} />}
      </div>
    </div>
  );
}

/** Parts the field's own props from those of the control inside it. */
function split<Props extends FieldProps>(props: Props): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hideLabel, hint, error, limit, className, ...rest } = props;
  return [{ label, hideLabel, hint, error, limit, className }, rest];
}

export function TextField(props: FieldProps & ComponentProps<"input">): ReactNode {
  const [field, input] = split(props);
  return (
    <Field {...field} value={input.value}>
      {(control) => <input {...input} {...control} />}
    </Field>
  );
}

export function TextAreaField(props: FieldProps & ComponentProps<"textarea">): ReactNode {
  const [field, textarea] = split(props);
  return (
    <Field {...field} value={textarea.value}>
      {(control) => <textarea rows={3} {...textarea} {...control} />}
    </Field>
  );
}

export function SelectField(props: FieldProps & ComponentProps<"select">): ReactNode {
  const [field, select] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <span className="relative block">
          <select {...select} {...control} className={clsx(control.className, "appearance-none pr-9")} />
          <Icon name="down" className="pointer-events-none absolute top-1/2 right-3 -translate-y-1/2" />
        </span>
      )}
    </Field>
  );
}

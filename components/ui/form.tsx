"use client";

import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { useAwake } from "./use-awake";

interface FormProps {
  onSubmit: () => void;
  /** Whenever this changes, the focus goes to the first field in error. */
  failure?: unknown;
  className?: string;
  children: ReactNode;
}

/** The server judges what was typed. Fields wake with the page's scripts, since anything typed sooner would be lost. */
export function Form({ onSubmit, failure, className = "flex flex-col gap-4", children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const awake = useAwake();
  useEffect(() => {
    if (failure) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [failure]);

  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <fieldset disabled={!awake} className={clsx("min-w-0", className)}>
        {children}
      </fieldset>
    </form>
  );
}

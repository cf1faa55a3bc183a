"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { Button } from "./button";
import { Icon } from "./icon";
import { Link } from "./link";

interface Toast {
  id: number;
  text: string;
  /** Makes the text a link to its subject. */
  href?: string;
  error?: boolean;
}

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;
const NONE: readonly Toast[] = [];

let toasts = NONE;
let lastId = 0;
const listeners = new Set<() => void>();

function show(next: readonly Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function dismiss(id: number): void {
  show(toasts.filter((shown) => shown.id !== id));
}

/** Says something in passing. Call it from an event handler. */
export function toast(text: string, options: Pick<Toast, "href" | "error"> = {}): void {
  show([...toasts.filter((shown) => shown.text !== text), { id: ++lastId, text, ...options }].slice(-MOST_SHOWN));
}

/** For the `onError` of an action that has no form to show its refusal in. */
export function toastError(error: Error): void {
  toast(error.message, { error: true });
}

function Slip({ id, text, href, error }: Toast): ReactNode {
  const t = useTranslations("ui");
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => dismiss(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, held]);

  return (
    <div
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
      className="pointer-events-auto flex items-center gap-3 rounded-sm border-2 border-edge bg-card pl-3 text-sm font-bold shadow-key"
    >
      <Icon name={error ? "warning" : "whistle"} scale={2} className={error ? "text-danger" : "text-pine"} />
      <p className="min-w-0 grow py-2">
        {href ? (
          <Link href={href} onClick={() => dismiss(id)} className="underline underline-offset-2">
            {text}
          </Link>
        ) : (
          text
        )}
      </p>
      <Button variant="ghost" icon="close" aria-label={t("dismiss")} onClick={() => dismiss(id)} className="shrink-0" />
    </div>
  );
}

/** On a narrow screen it moves to the top while a tray has its buttons at the foot. */
export function Toaster(): ReactNode {
  const shown = useSyncExternalStore(
    subscribe,
    () => toasts,
    () => NONE,
  );
  return (
    <div
      aria-live="polite"
      className={clsx(
        "pointer-events-none fixed inset-x-3 bottom-20 z-50 flex flex-col gap-2 md:right-5 md:bottom-5 md:left-auto md:w-88",
        "max-lg:[body:has([data-tray])_&]:top-3 max-lg:[body:has([data-tray])_&]:bottom-auto",
      )}
    >
      {shown.map((slip) => (
        <Slip key={slip.id} {...slip} />
      ))}
    </div>
  );
}

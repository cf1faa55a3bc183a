"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { toastError } from "@/components/ui/toast";
import { useCirculars } from "./use-circulars";

/** Two lines of it, until the reader asks for the rest. */
function Announcement({ text }: { text: string }): ReactNode {
  const t = useTranslations("talk.circulars");
  const [[clipped, setClipped], [whole, setWhole]] = [useState(false), useState(false)];
  return (
    <>
      <p
        ref={(words) => void (words && !whole && setClipped(words.scrollHeight > words.clientHeight + 2))}
        dir="auto"
        className={clsx("overflow-hidden leading-snug font-bold whitespace-pre-line", !whole && "line-clamp-2")}
      >
        {text}
      </p>
      {clipped && (
        <button
          type="button"
          aria-expanded={whole}
          onClick={() => setWhole(!whole)}
          className="min-h-6 text-sm font-extrabold underline"
        >
          {t(whole ? "less" : "more")}
        </button>
      )}
    </>
  );
}

/** The newest circular that the member hasn't dismissed, across every page. Dismissing it brings up the next. */
export function CircularBanner(): ReactNode {
  const t = useTranslations("talk.circulars");
  const dismiss = useCommand("alliance.dismissCircular", { refreshes: ["alliance.circulars"], repeatable: true });
  const [circular, ...others] = useCirculars().filter(({ dismissed }) => !dismissed);
  return (
    <div aria-live="polite">
      {circular && (
        <aside
          aria-label={t("banner")}
          data-circular
          className="animate-arrive border-b-2 border-night bg-sun text-night [--focus-ring:var(--color-night)]"
        >
          <div className="mx-auto flex max-w-6xl items-center gap-3 px-3 py-1.5 sm:px-4">
            <Icon name="megaphone" scale={3} className="text-tile max-sm:hidden" />
            <div className="min-w-0 grow">
              <p className="eyebrow truncate">
                {others.length > 0 && `1/${others.length + 1} · `}
                {t("from", { club: circular.club.name })}
              </p>
              <Announcement key={circular.id} text={circular.text} />
            </div>
            <Button
              variant="secondary"
              size="sm"
              icon="check"
              className="shrink-0"
              busy={dismiss.isPending}
              onClick={() => dismiss.mutate({ circularId: circular.id }, { onError: toastError })}
            >
              <span className="max-sm:sr-only">{t("dismiss")}</span>
            </Button>
          </div>
        </aside>
      )}
    </div>
  );
}

"use client";

import { useTranslations } from "next-intl";
import { useSyncExternalStore, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { useAnnouncements } from "./use-announcements";

const KEY = "banda-announcement-read";
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Ids sort by time, so the newest one read stands for all before it. */
function markRead(id: string): void {
  localStorage.setItem(KEY, id);
  for (const listener of listeners) listener();
}

/** The oldest announcement that this browser hasn't dismissed, across every page. */
export function AnnouncementBanner(): ReactNode {
  const t = useTranslations();
  const lastRead = useSyncExternalStore(
    subscribe,
    () => localStorage.getItem(KEY) ?? "",
    () => null,
  );
  const unread = useAnnouncements().findLast(({ id }) => lastRead !== null && id > lastRead);
  return (
    <div aria-live="polite">
      {unread && (
        <aside aria-label={t("operator.announcements.banner")} className="border-b-2 border-edge bg-sea-soft">
          <div className="mx-auto flex max-w-6xl items-center gap-3 px-3 py-1.5 sm:px-4">
            <Icon name="whistle" scale={3} className="text-sea max-sm:hidden" />
            <div className="min-w-0 grow">
              <p className="eyebrow text-sea">{t("operator.announcements.banner")}</p>
              <p dir="auto" className="leading-snug font-bold wrap-anywhere whitespace-pre-line">
                {unread.text}
              </p>
            </div>
            <Button variant="secondary" size="sm" icon="check" className="shrink-0" onClick={() => markRead(unread.id)}>
              <span className="max-sm:sr-only">{t("ui.dismiss")}</span>
            </Button>
          </div>
        </aside>
      )}
    </div>
  );
}

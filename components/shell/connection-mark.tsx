"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useConnection } from "@/components/data/use-connection";
import { Icon } from "@/components/ui/icon";

export function ConnectionMark(): ReactNode {
  const t = useTranslations("ui.shell");
  const connection = useConnection();
  return (
    <div aria-live="polite" data-connection={connection}>
      {connection === "lost" && (
        <p className="flex items-center justify-center gap-2 bg-sun px-3 py-1 text-sm font-extrabold text-night">
          <Icon name="ball" className="animate-bounce-ball" />
          {t("offline")}
        </p>
      )}
    </div>
  );
}

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Countdown } from "@/components/ui/time";
import { CHALLENGES_HELD } from "@/lib/duels/rules/ladder/balance";
import type { League } from "./views";

export function Challenges({ held, nextAt }: League["challenges"]): ReactNode {
  const t = useTranslations("ladder.challenges");
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b-2 border-edge p-3 sm:px-4">
      <div className="flex gap-1.5">
        {Array.from({ length: CHALLENGES_HELD }, (_, index) => (
          <span
            key={index}
            className={clsx(
              "grid size-10 place-items-center odd:-rotate-3 even:rotate-2",
              index < held ? "sticker mown" : "sticker-gap text-line",
            )}
          >
            <Icon name="ball" scale={2} />
          </span>
        ))}
      </div>
      <p className="min-w-0 grow basis-56 text-sm leading-tight">
        <strong className="block text-base font-extrabold">{t("held", { held, most: CHALLENGES_HELD })}</strong>
        <span className="text-muted">
          {nextAt === null ? t("full") : t.rich("next", { time: () => <Countdown until={nextAt} /> })}
        </span>
      </p>
    </div>
  );
}

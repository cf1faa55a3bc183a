import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import type { IconName } from "@/components/ui/icon-maps";
import { useNow } from "@/components/ui/use-now";
import { SECOND } from "@/lib/platform/rules/time";
import { FINE, FORCED_AFTER, HALF_LENGTH, SHAME } from "@/lib/trading/rules/tables/balance";
import { ROUNDS, type Institution } from "@/lib/trading/rules/tables/institutions";
import type { TableView } from "@/lib/trading/rules/tables/view";
import styles from "./scene.module.css";

const CARD_SHOWN_FOR = 5 * SECOND;

export const EMBLEMS: Record<Institution["name"], IconName> = {
  nature: "snatch",
  forced: "clock",
  shame: "tomato",
  judge: "scales",
};

/** An institution's rule, in a line. */
export function Rule({ name }: Pick<Institution, "name">): ReactNode {
  const t = useTranslations("table.institutions");
  return t(`${name}.rule`, { seconds: FORCED_AFTER / SECOND, fine: FINE, ...SHAME });
}

/** The five rounds in a row, with the present one lit. */
export function RoundTrack({ round }: { round: number }): ReactNode {
  return (
    <div aria-hidden className="flex gap-1 max-sm:hidden">
      {ROUNDS.map(({ name }, index) => (
        <span
          key={index}
          className={clsx(
            "grid size-5 place-items-center rounded-xs",
            index + 1 === round
              ? "bg-sun text-night"
              : index < round
                ? "bg-night text-cream/50"
                : "bg-night text-cream",
          )}
        >
          <Icon name={EMBLEMS[name]} />
        </span>
      ))}
    </div>
  );
}

/** Chalks up a round's rule as it starts, below the faces. It takes no taps, and the scoreboard says the same. */
export function RoundCard({ table, clockLead }: { table: TableView; clockLead: number }): ReactNode {
  const [t, now] = [useTranslations("table"), useNow(SECOND / 4)];
  const { round, half, gamePhase, deadline, institution: name } = table;
  if (gamePhase !== "trading" || half !== 1 || deadline === null || now === null) return null;
  if (now + clockLead > deadline - HALF_LENGTH + CARD_SHOWN_FOR) return null;
  return (
    <div
      key={round}
      className={clsx(
        styles.card,
        "absolute bottom-1 left-1/2 flex w-80 -translate-x-1/2 items-center gap-3",
        "rounded-sm border-4 border-double border-sun bg-night px-3 py-1 text-cream shadow-key sm:w-xl",
      )}
    >
      <Icon name={EMBLEMS[name]} scale={3} className="shrink-0 text-sun" />
      <div>
        <p className="font-display text-xl leading-none text-sun sm:text-3xl">{t(`institutions.${name}.name`)}</p>
        <p className="text-xs leading-tight first-letter:uppercase sm:text-base">
          <Rule name={name} />
        </p>
      </div>
    </div>
  );
}

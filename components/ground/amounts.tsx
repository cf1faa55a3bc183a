import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";

interface AmountsProps {
  amounts: Stock;
  /** What there is to pay with. Any amount beyond it is marked. */
  held?: Stock;
  className?: string;
}

/** Gold and goods in a row, leaving out those at zero. */
export function Amounts({ amounts, held, className }: AmountsProps): ReactNode {
  const [t, format] = [useTranslations("ground"), useFormatter()];
  return (
    <span className={clsx("inline-flex flex-wrap items-center gap-x-2.5 align-bottom font-extrabold", className)}>
      {RESOURCES.filter((resource) => amounts[resource] > 0).map((resource) => (
        <span
          key={resource}
          title={t(`resources.${resource}`)}
          className={clsx(
            "inline-flex items-center gap-1",
            held && held[resource] < amounts[resource] && "text-danger",
          )}
        >
          <GoodIcon good={resource} />
          <span aria-hidden>{format.number(amounts[resource])}</span>
          <span className="sr-only">{t(`amounts.${resource}`, { amount: amounts[resource] })} </span>
        </span>
      ))}
    </span>
  );
}

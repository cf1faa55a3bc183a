import clsx from "clsx";
import { useFormatter } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { Icon } from "@/components/ui/icon";
import type { Resource } from "@/lib/platform/rules/resources";
import { useAmountWords } from "./use-words";

export interface LotProps {
  /** "You get" */
  label: string;
  resource: Resource;
  amount: number;
  /** What was promised. It is shown struck out when the amount falls short of it. */
  named?: number;
}

function Lot({ label, resource, amount, named = amount }: LotProps): ReactNode {
  const [words, format] = [useAmountWords(), useFormatter()];
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <GoodIcon good={resource} scale={2} />
      <span className="leading-none">
        <span className="block text-xs font-bold text-muted">{label}</span>{" "}
        <span className="sr-only">{words(amount, resource)}</span>
        <span aria-hidden title={words(amount, resource)} className="flex flex-wrap items-baseline gap-x-1.5">
          <strong className={clsx("text-xl leading-none font-black", amount < named && "text-danger")}>
            {format.number(amount)}
          </strong>
          {amount < named && <s className="text-sm text-muted">{format.number(named)}</s>}
        </span>
      </span>
    </span>
  );
}

/** The two sides of a trade. */
export function Exchange({ sides, className }: { sides: [LotProps, LotProps]; className?: string }): ReactNode {
  return (
    <p className={clsx("grid grid-cols-[1fr_auto_1fr] items-center gap-x-3", className)}>
      <Lot {...sides[0]} /> <Icon name="trade" className="text-muted" /> <Lot {...sides[1]} />
    </p>
  );
}

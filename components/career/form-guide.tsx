import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outcome } from "@/lib/career/rules/standings";

const LOOKS: Record<Outcome, string> = {
  win: "bg-pine text-on-accent",
  draw: "bg-line text-ink",
  loss: "bg-danger text-on-accent",
};

/** Oldest first. */
export function FormGuide({ outcomes }: { outcomes: readonly Outcome[] }): ReactNode {
  const t = useTranslations("career");
  if (outcomes.length === 0) return null;
  const label = outcomes.map((outcome) => t(`outcomes.${outcome}`)).join(", ");
  return (
    <span role="img" aria-label={label} title={label} className="inline-flex gap-0.5 align-middle">
      {outcomes.map((outcome, index) => (
        <span key={index} className={`grid size-5 place-items-center rounded-xs text-xs font-black ${LOOKS[outcome]}`}>
          {t(`letters.${outcome}`)}
        </span>
      ))}
    </span>
  );
}

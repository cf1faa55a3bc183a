"use client";

import { useTranslations } from "next-intl";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button, ButtonLink } from "@/components/ui/button";
import { useContinue } from "./use-continue";
import { CALL_UP_FORM } from "./views";

interface ContinueButtonProps {
  size?: "sm" | "md" | "lg";
  className?: string;
  /** In place of "Continue", where the page knows what comes next. */
  children?: ReactNode;
}

/** Leads to the page of whatever is due, and on that page does it, so that nothing happens unseen. */
export function ContinueButton({ children, ...shape }: ContinueButtonProps): ReactNode {
  const t = useTranslations("career");
  const path = usePathname();
  const { data: next } = useGameQuery("career.next");
  const { go, isBusy } = useContinue("career.continue");
  const look = { ...shape, variant: "sun", icon: "play", children: children ?? t("continue") } as const;
  if (!next) return null;

  if (path === next.href && next.step === "callUp") {
    return <Button {...look} type="submit" form={CALL_UP_FORM} />;
  }
  if (path !== next.href && !isBusy) return <ButtonLink {...look} href={next.href} />;
  if (next.step === "locked") return <Button {...look} disabled />;
  return <Button {...look} busy={isBusy} onClick={() => go({ from: next.checkpoint })} />;
}

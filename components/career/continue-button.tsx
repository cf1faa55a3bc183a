"use client";

import { useTranslations } from "next-intl";
import { usePathname, useRouter } from "next/navigation";
import { useTransition, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button, ButtonLink } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import { CALL_UP_FORM } from "./views";

interface ContinueButtonProps {
  size?: "sm" | "md" | "lg";
  className?: string;
  /** In place of "Continue", where the page knows what comes next. */
  children?: ReactNode;
}

/** Moves the career on, from wherever an activity ends. */
export function ContinueButton({ children, ...shape }: ContinueButtonProps): ReactNode {
  const t = useTranslations("career");
  const [router, path] = [useRouter(), usePathname()];
  const [isLeaving, leave] = useTransition();
  const { data: next } = useGameQuery("career.next");
  const advance = useCommand("career.continue", { repeatable: true });
  const look = { ...shape, variant: "sun", icon: "play", children: children ?? t("continue") } as const;

  // The final table is seen before the next season wipes it.
  if (next?.step === "seasonOver" && path !== next.href) return <ButtonLink {...look} href={next.href} />;
  if (path === "/club/call-up" && (next?.step === "callUp" || next?.step === "kickOff")) {
    return <Button {...look} type="submit" form={CALL_UP_FORM} />;
  }

  // A promise, not callbacks: the step that it brings may take this very button off the page.
  const onClick = (): Promise<void> =>
    advance.mutateAsync({}).then(({ href }) => leave(() => router.push(href)), toastError);
  return <Button {...look} busy={advance.isPending || isLeaving} onClick={onClick} />;
}

"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import { duelAddress } from "./views";

export function FriendlyButton({
  clubId,
  children,
  ...look
}: ComponentProps<typeof Button> & { clubId: string }): ReactNode {
  const t = useTranslations("duel.actions");
  const router = useRouter();
  const { mutateAsync, isPending } = useCommand("duel.friendly", { refreshes: [] });
  const play = (): void =>
    void mutateAsync({ clubId }).then(({ duelId }) => router.push(duelAddress(duelId)), toastError);
  return (
    <Button variant="secondary" icon="ball" {...look} busy={isPending} onClick={play}>
      {children ?? t("friendly")}
    </Button>
  );
}

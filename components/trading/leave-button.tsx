import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { toastError } from "@/components/ui/toast";

export function LeaveButton({ asksFirst }: { asksFirst: boolean }): ReactNode {
  const [t, router] = [useTranslations("table.leave"), useRouter()];
  const command = useCommand("table.leave", { refreshes: [] });
  // The news of it may take this button off the page before the answer comes.
  const leave = (): void => void command.mutateAsync({}).then(() => router.push("/trade"), toastError);
  const button = (
    <Button variant="ghost" icon="exit" busy={command.isPending} onClick={asksFirst ? undefined : leave}>
      {t("action")}
    </Button>
  );
  if (!asksFirst) return button;
  return (
    <Confirm
      danger
      trigger={button}
      title={t("title")}
      description={t("warning")}
      confirmLabel={t("action")}
      onConfirm={leave}
    />
  );
}

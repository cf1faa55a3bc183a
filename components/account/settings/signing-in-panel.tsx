import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { signOut } from "../session";
import { LinkProvider } from "./link-provider";

export function SigningInPanel({
  providers,
  hasPassword,
}: Pick<View<"account.settings">, "providers" | "hasPassword">): ReactNode {
  const t = useTranslations("account.settings");
  const unlink = useCommand("account.unlink");
  const everywhere = useCommand("account.signOutEverywhere", { refreshes: [], repeatable: true });
  const leave = (): Promise<void> => signOut().then(() => location.replace("/sign-in"));
  return (
    <Panel title={t("signingIn")} icon="exit">
      {providers.map(({ id, name, isLinked }) => (
        <div key={id} className="mb-4 flex flex-wrap items-center gap-3 border-b-2 border-dashed pb-4">
          <p className="grow font-extrabold">
            {name} {isLinked && <Badge tone="pine">{t("linked")}</Badge>}
          </p>
          {isLinked ? (
            <Button
              variant="secondary"
              size="sm"
              busy={unlink.isPending}
              onClick={() => unlink.mutate({ provider: id }, { onError: toastError })}
            >
              {t("unlink", { name })}
            </Button>
          ) : (
            <LinkProvider id={id} name={name} hasPassword={hasPassword} />
          )}
        </div>
      ))}
      <p className="mb-3 text-muted">{t("everywhereNote")}</p>
      <Button
        variant="secondary"
        busy={everywhere.isPending || everywhere.isSuccess}
        onClick={() => everywhere.mutate({}, { onSuccess: leave, onError: toastError })}
      >
        {t("everywhere")}
      </Button>
    </Panel>
  );
}

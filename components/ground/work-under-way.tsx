import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Meter } from "@/components/ui/meter";
import { Countdown } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import { Amounts } from "./amounts";
import { useIsAttackComing } from "./ground-alerts";
import type { OwnBuilding, OwnGroundView } from "./views";

type WorkProps = Pick<OwnBuilding, "kind"> & { ground: OwnGroundView; work: NonNullable<OwnBuilding["work"]> };

export function WorkUnderWay({ ground, kind, work }: WorkProps): ReactNode {
  const t = useTranslations("ground.work");
  const refusal = useTranslations("ground.errors")(work.isFinal ? "raided" : "attackComing");
  const isHeld = useIsAttackComing(ground) || work.isFinal;
  const now = useNow() ?? work.startedAt;
  const cancel = useCommand("ground.cancelWork");
  const percent = Math.round((100 * (now - work.startedAt)) / (work.endsAt - work.startedAt));
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <div className="min-w-32 grow">
        <p className="text-sm font-extrabold">{t.rich("readyIn", { wait: () => <Countdown until={work.endsAt} /> })}</p>
        <Meter label={t("progress")} tone="ochre" value={Math.min(100, Math.max(0, percent))} />
      </div>
      <Confirm
        danger
        trigger={
          <Button variant="danger" size="sm" busy={cancel.isPending} reason={isHeld && refusal}>
            {t("cancel")}
          </Button>
        }
        title={t("cancelTitle")}
        description={t.rich("cancelText", { paid: () => <Amounts amounts={work.paid} /> })}
        confirmLabel={t("cancel")}
        onConfirm={() => cancel.mutate({ groundId: ground.id, kind }, { onError: toastError })}
      />
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { toastError } from "@/components/ui/toast";
import type { Cell } from "@/lib/world/rules/map/cells";
import { claimProblem, landmarkId } from "@/lib/world/rules/map/landmarks";
import type { Mine } from "../views";
import { Door, sendAddress } from "./door";

export function ClaimButton({ cell, mine }: { cell: Cell; mine: Mine }): ReactNode {
  const t = useTranslations("world");
  const problem = claimProblem(mine.room, mine.grounds, cell);
  return problem ? (
    <Button size="sm" icon="flag" reason={t(`errors.${problem.code}`, problem.params)}>
      {t("doors.claim")}
    </Button>
  ) : (
    <Door variant="primary" icon="flag" href={sendAddress(landmarkId(cell), "attack")}>
      {t("doors.claim")}
    </Door>
  );
}

export function GiveUpButton({ siteId }: { siteId: string }): ReactNode {
  const t = useTranslations("world.landmarks.giveUp");
  const { mutate, isPending } = useCommand("map.giveUpLandmark");
  return (
    <Confirm
      trigger={
        <Button variant="danger" size="sm" busy={isPending}>
          {t("button")}
        </Button>
      }
      title={t("title")}
      description={t("warning")}
      confirmLabel={t("button")}
      danger
      onConfirm={() => mutate({ siteId }, { onError: toastError })}
    />
  );
}

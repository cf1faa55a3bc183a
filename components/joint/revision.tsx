import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { useNow } from "@/components/ui/use-now";
import { LineUpPicker, type LineUp } from "./line-up";
import { PLAN_VIEWS, type Forces, type Plan } from "./views";

export function Revision({ plan, forces, onDone }: { plan: Plan; forces: Forces; onDone: () => void }): ReactNode {
  const [t, now] = [useTranslations("plan.lineUp"), useNow()];
  const { mutate, error, isPending } = useCommand("plan.revise", PLAN_VIEWS);
  const parts = plan.parts.filter((part) => forces.members.some(({ club }) => club.id === part.club.id));
  const [lineUp, setLineUp] = useState<LineUp>(() => {
    const participantIds = parts.map(({ club }) => club.id);
    return {
      participantIds,
      teamClubId: participantIds.find((id) => id === plan.teamClubId) ?? participantIds[0] ?? "",
    };
  });
  return (
    <Form onSubmit={() => mutate({ planId: plan.id, ...lineUp }, { onSuccess: onDone })}>
      <LineUpPicker
        forces={forces}
        target={plan.site}
        timeLeft={plan.arrivesAt - (now ?? 0)}
        fixedIds={parts.filter(({ state }) => state === "departed").map(({ club }) => club.id)}
        value={lineUp}
        onChange={setLineUp}
      />
      <ErrorNotice>{error?.message}</ErrorNotice>
      <Button type="submit" busy={isPending} reason={lineUp.participantIds.length === 0 && t("pickSomeone")}>
        {t("save")}
      </Button>
    </Form>
  );
}

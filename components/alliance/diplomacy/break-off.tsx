import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { formatDuration } from "@/components/ui/format-duration";
import { toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import type { Break } from "@/lib/alliances/rules/diplomacy";
import { SECOND } from "@/lib/platform/rules/time";
import type { Relation } from "../views";

const WAYS = {
  neutral: { command: "alliance.giveNotice", icon: "clock" },
  enemy: { command: "alliance.declareWar", icon: "clash" },
} as const;

/** What one side can do alone. It asks first, and says when it would take effect. */
export function BreakOff({ to, relation, onDone }: { to: Break; relation: Relation; onDone?: () => void }): ReactNode {
  const t = useTranslations("diplomacy.break");
  const { mutateAsync, isPending } = useCommand(WAYS[to].command);
  const { notice, notBefore } = relation.delays[to];
  const wait = Math.max(notice, notBefore - (useNow() ?? notBefore));
  const words = { alliance: relation.alliance.name, wait: formatDuration(wait) };
  const immediate = to === "enemy" && wait <= SECOND;
  return (
    <Confirm
      danger
      trigger={
        <Button variant="danger" size="sm" icon={WAYS[to].icon} busy={isPending}>
          {t(`${to}.action`)}
        </Button>
      }
      title={t(`${to}.title`, words)}
      description={t(immediate ? "enemy.now" : `${to}.text`, words)}
      confirmLabel={t(`${to}.action`)}
      onConfirm={() => void mutateAsync({ allianceId: relation.alliance.id }).then(onDone, toastError)}
    />
  );
}

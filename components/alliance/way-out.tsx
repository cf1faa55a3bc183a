import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { FOUND_COOLDOWN, JOIN_COOLDOWN, TRUCE } from "@/lib/alliances/rules/balance";
import { may } from "@/lib/alliances/rules/permissions";
import { HOUR } from "@/lib/platform/rules/time";
import type { OwnAlliance } from "./views";

function Heir(): ReactNode {
  const t = useTranslations("alliance.leave");
  const heir = useGameQuery("alliance.roster").data?.heir;
  return heir && t("asJarl", { heir: heir.name });
}

/** Leaving and dissolving, each with its cost spelled out first. */
export function WayOut({ alliance }: { alliance: OwnAlliance }): ReactNode {
  const t = useTranslations("alliance");
  const [leave, dissolve] = [useCommand("alliance.leave"), useCommand("alliance.dissolve")];
  const accompanied = alliance.members.length > 1;
  const words = {
    alliance: alliance.name,
    peaceHours: TRUCE.ally / HOUR,
    pactHours: TRUCE.pact / HOUR,
    joinHours: JOIN_COOLDOWN / HOUR,
    foundHours: FOUND_COOLDOWN / HOUR,
  };
  return (
    <Panel title={t("wayOut.title")} icon="exit">
      <div className="flex flex-col items-start gap-3">
        <p className="text-muted">{t(accompanied ? "wayOut.text" : "wayOut.alone")}</p>
        <ErrorNotice>{(leave.error ?? dissolve.error)?.message}</ErrorNotice>
        {accompanied && (
          <Confirm
            danger
            trigger={
              <Button variant="danger" size="sm" busy={leave.isPending}>
                {t("leave.action")}
              </Button>
            }
            title={t("leave.title", words)}
            description={
              <>
                {alliance.role === "jarl" && <Heir />} {t("leave.text", words)} {t("leave.peace", words)}
              </>
            }
            confirmLabel={t("leave.action")}
            onConfirm={() => leave.mutate({})}
          />
        )}
        {may(alliance.role, "dissolve") && (
          <Confirm
            danger
            trigger={
              <Button variant="danger" size="sm" busy={dissolve.isPending}>
                {t("dissolve.action")}
              </Button>
            }
            title={t("dissolve.title", words)}
            description={`${t("dissolve.text", words)} ${t("leave.peace", words)}`}
            confirmLabel={t("dissolve.action")}
            onConfirm={() => dissolve.mutate({})}
          />
        )}
      </div>
    </Panel>
  );
}

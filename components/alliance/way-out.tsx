import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { FOUND_COOLDOWN, JOIN_COOLDOWN } from "@/lib/alliances/rules/balance";
import { may } from "@/lib/alliances/rules/permissions";
import { successor } from "@/lib/alliances/rules/roster";
import { HOUR } from "@/lib/platform/rules/time";
import type { OwnAlliance } from "./views";

/** Leaving and dissolving, each with its cost spelled out first. */
export function WayOut({ alliance }: { alliance: OwnAlliance }): ReactNode {
  const t = useTranslations("alliance");
  const [leave, dissolve] = [useCommand("alliance.leave"), useCommand("alliance.dissolve")];
  const heir = successor(alliance.members);
  const words = {
    alliance: alliance.name,
    heir: heir?.club.name ?? "",
    joinHours: JOIN_COOLDOWN / HOUR,
    foundHours: FOUND_COOLDOWN / HOUR,
  };
  const leaving = alliance.role === "jarl" ? "leave.asJarl" : "leave.text";
  return (
    <Panel title={t("wayOut.title")} icon="exit">
      <div className="flex flex-col items-start gap-3">
        <p className="text-muted">{t(heir ? "wayOut.text" : "wayOut.alone")}</p>
        <ErrorNotice>{(leave.error ?? dissolve.error)?.message}</ErrorNotice>
        {heir && (
          <Confirm
            danger
            trigger={
              <Button variant="danger" size="sm" busy={leave.isPending}>
                {t("leave.action")}
              </Button>
            }
            title={t("leave.title", words)}
            description={t(leaving, words)}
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
            description={t("dissolve.text", words)}
            confirmLabel={t("dissolve.action")}
            onConfirm={() => dissolve.mutate({})}
          />
        )}
      </div>
    </Panel>
  );
}

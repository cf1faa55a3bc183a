"use client";

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import { fullName } from "@/lib/squad/rules/names";
import { OutgrownNotice } from "./outgrown-notice";
import { SheetAttributes } from "./sheet-attributes";
import { SheetMood } from "./sheet-mood";
import { ReleasePlayer, TrialNotice } from "./sheet-papers";
import { SheetPositions } from "./sheet-positions";
import { SheetProfile } from "./sheet-profile";
import { SheetRename } from "./sheet-rename";
import { SheetStatistics } from "./sheet-statistics";

/** The one player sheet. Any button can open it for any of the club's players. */
export function PlayerSheet({ playerId, trigger }: { playerId: string; trigger: ReactElement }): ReactNode {
  const t = useTranslations("squad.sheet");
  const { data, error } = useGameQuery("squad.players");
  const player = data?.players.find(({ id }) => id === playerId);
  return (
    <Dialog
      wide
      trigger={trigger}
      title={player ? <span className="wrap-anywhere">{fullName(player)}</span> : t("loading")}
    >
      {data && player ? (
        <>
          <SheetProfile player={player} kit={data.kit} />
          {player.onTrial && <TrialNotice player={player} signingsLeft={data.signingsLeft} />}
          <OutgrownNotice player={player} />
          <Tabs
            label={t("sections")}
            className="mt-4 max-sm:[&_[role=tab]]:px-1 max-sm:[&_[role=tab]]:text-xs [&>[role=tabpanel]]:min-h-76"
            tabs={[
              { value: "attributes", label: t("attributes"), content: <SheetAttributes player={player} /> },
              { value: "mood", label: t("mood"), content: <SheetMood player={player} /> },
              { value: "positions", label: t("positions"), content: <SheetPositions player={player} /> },
              { value: "statistics", label: t("statistics"), content: <SheetStatistics player={player} /> },
              {
                value: "rename",
                label: t("rename"),
                content: (
                  <>
                    <SheetRename player={player} />
                    <ReleasePlayer player={player} />
                  </>
                ),
              },
            ]}
          />
        </>
      ) : (
        <ErrorNotice>{error?.message}</ErrorNotice>
      )}
    </Dialog>
  );
}

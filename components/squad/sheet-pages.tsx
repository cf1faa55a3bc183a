import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";
import type { View } from "@/lib/game/types";
import { OutgrownNotice } from "./outgrown-notice";
import { SheetAttributes } from "./sheet-attributes";
import { SheetMood } from "./sheet-mood";
import { ReleasePlayer, TrialNotice } from "./sheet-papers";
import { SheetPositions } from "./sheet-positions";
import { SheetProfile } from "./sheet-profile";
import { SheetRename } from "./sheet-rename";
import { SheetStatistics } from "./sheet-statistics";

type Squad = View<"squad.players">;

/** All that a player's sheet says of him. */
export function SheetPages({ player, squad }: { player: Squad["players"][number]; squad: Squad }): ReactNode {
  const t = useTranslations("squad.sheet");
  return (
    <>
      <SheetProfile player={player} kit={squad.kit} />
      {player.onTrial && <TrialNotice player={player} signingsLeft={squad.signingsLeft} />}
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
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { AwayNote } from "./away-note";
import { GroundNav } from "./ground-nav";
import { useKeepLastSeen } from "./last-seen";
import type { OwnGroundView } from "./views";

/** What the map and the list share: the ground itself, kept for offline, and the note on return. */
export function GroundFrame({ children }: { children: (ground: OwnGroundView) => ReactNode }): ReactNode {
  const t = useTranslations("ground");
  const query = useGameQuery("ground.mine");
  useKeepLastSeen(query.data);
  return (
    <>
      <h1 className="sr-only">{t("title")}</h1>
      <GroundNav />
      <Loaded query={query}>
        {(ground) => (
          <>
            <AwayNote ground={ground} />
            {children(ground)}
          </>
        )}
      </Loaded>
    </>
  );
}

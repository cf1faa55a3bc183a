import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { AwayNote } from "./away-note";
import { useChosenGround } from "./chosen-ground";
import { GroundAlerts } from "./ground-alerts";
import { GroundNav } from "./ground-nav";
import { GroundSwitcher } from "./ground-switcher";
import { useKeepLastSeen } from "./last-seen";
import type { OwnGroundView } from "./views";

/** A satellite can change hands while it is on screen. */
function GroundLost(): ReactNode {
  const t = useTranslations("ground.lost");
  return (
    <EmptyState icon="warning" title={t("title")} action={<ButtonLink href="/ground">{t("home")}</ButtonLink>}>
      {t("text")}
    </EmptyState>
  );
}

/** What the map and the list share: the ground itself, kept for offline, and the note on return. */
export function GroundFrame({ children }: { children: (ground: OwnGroundView) => ReactNode }): ReactNode {
  const t = useTranslations("ground");
  const query = useGameQuery("ground.mine", { groundId: useChosenGround() });
  useKeepLastSeen(query.data?.isSatellite ? undefined : query.data);
  if (query.error?.code === "ground.notYours") return <GroundLost />;
  return (
    <>
      <h1 className="sr-only">{t("title")}</h1>
      <GroundNav />
      <Loaded query={query}>
        {(ground) => (
          <Fragment key={ground.id}>
            <GroundSwitcher ground={ground} />
            <GroundAlerts ground={ground} />
            {!ground.isSatellite && <AwayNote ground={ground} />}
            {children(ground)}
          </Fragment>
        )}
      </Loaded>
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { PlaceLink } from "@/components/marches/place";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { TroopList } from "./troop-list";
import { useOwnKit, type Camp } from "./views";

/** The ground's guests, or its own supporters who stand somewhere else. Either can be sent home from here. */
export function Visits({ camp, which }: { camp: Camp; which: "guests" | "away" }): ReactNode {
  const [t, kit] = [useTranslations(`supporters.${which}`), useOwnKit()];
  const { mutate, error, isPending } = useCommand("supporters.sendHome", { refreshes: ["supporters", "march"] });
  if (camp[which].length === 0) return null;
  const here = camp.ground.id;
  return (
    <Panel title={t("title")} icon={which === "guests" ? "handshake" : "flag"} flush>
      <ErrorNotice className="m-3">{error?.message}</ErrorNotice>
      <ul className="divide-y">
        {camp[which].map(({ place, isComputer, troops }) => (
          <li key={place.id} className="flex flex-wrap items-center justify-between gap-2 px-3 py-2 sm:px-4">
            <div className="min-w-0">
              <p>
                {t.rich("where", { place: () => <PlaceLink place={place} /> })} {isComputer && <ComputerBadge />}
              </p>
              <TroopList troops={troops} kit={which === "away" ? kit : undefined} />
            </div>
            <Confirm
              trigger={
                <Button variant="secondary" size="sm" icon="exit" busy={isPending}>
                  {t("action")}
                </Button>
              }
              title={t("sure")}
              description={t("means")}
              confirmLabel={t("action")}
              onConfirm={() =>
                mutate(which === "guests" ? { siteId: here, homeId: place.id } : { siteId: place.id, homeId: here })
              }
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

"use client";

import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Loaded, Loading } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { CENTRE, type Cell } from "@/lib/world/rules/map/cells";
import { PlanList } from "./plans-room";
import { SiteLine } from "./site-line";
import { TargetPicker } from "./target-picker";
import type { Forces } from "./views";

const PlanForm = dynamic(() => import("./plan-form").then((module) => module.PlanForm), { loading: Loading });

function Draft({ forces, first }: { forces: Forces; first: Cell | null }): ReactNode {
  const t = useTranslations("plan.target");
  const { clubId } = useMembership();
  const [cell, setCell] = useState(first);
  const query = useGameQuery("map.cell", cell ?? CENTRE, { enabled: cell !== null });
  const home = forces.members.find(({ club }) => club.id === clubId)?.grounds[0] ?? CENTRE;
  const picker = <TargetPicker home={home} onPick={setCell} />;
  if (!cell) return picker;
  return (
    <Loaded query={query}>
      {({ place }) =>
        place ? (
          <>
            <div className="mown mb-2 flex flex-wrap items-center gap-3 rounded-sm border-2 border-edge p-3">
              <SiteLine
                club={place.club}
                site={{ ...place, name: place.ground && (place.name ?? place.club?.name ?? null) }}
              />
              <Button variant="secondary" size="sm" onClick={() => setCell(null)}>
                {t("change")}
              </Button>
            </div>
            <PlanForm place={place} forces={forces} onDone={() => setCell(null)} />
          </>
        ) : (
          picker
        )
      }
    </Loaded>
  );
}

/** `target` is the cell that the map sent the officer here with. */
export function PlansDesk({ target }: { target: Cell | null }): ReactNode {
  const t = useTranslations("plan.desk");
  const query = useGameQuery("alliance.forces");
  return (
    <>
      <Panel title={t("title")} icon="clash">
        <Loaded query={query}>{(forces) => <Draft forces={forces} first={target} />}</Loaded>
      </Panel>
      <PlanList />
    </>
  );
}

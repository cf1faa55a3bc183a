"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ReportButton } from "@/components/fair-play/report-button";
import { MissingPage } from "@/components/shell/missing-page";
import { ButtonLink } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { may } from "@/lib/alliances/rules/permissions";
import { About } from "./about";
import { ApplyPanel } from "./apply-panel";
import { Banner } from "./banner";
import { Columns } from "./columns";
import { ComputerManner } from "./computer-manner";
import { Dealings } from "./diplomacy/dealings";
import { Diagram } from "./diplomacy/diagram";
import { Invitations } from "./invitation";
import { Roster } from "./roster";
import type { Profile, Standing } from "./views";

/** What the viewer can do about this alliance: join it, or deal with it on behalf of their own. */
function Approach({ alliance, standing }: { alliance: Profile; standing: Standing }): ReactNode {
  const t = useTranslations("diplomacy");
  const own = standing.alliance;
  const invited = standing.invitations.some((invitation) => invitation.alliance.id === alliance.id);
  return (
    <>
      <Invitations standing={standing} from={alliance.id} />
      {own && own.id !== alliance.id ? (
        <Panel title={t("withYou")} icon="handshake">
          <Dealings allianceId={alliance.id} canAct={may(own.role, "changeDiplomacy")} />
        </Panel>
      ) : (
        !invited && <ApplyPanel alliance={alliance} standing={standing} />
      )}
    </>
  );
}

export function PublicProfile({ allianceId }: { allianceId: string }): ReactNode {
  const t = useTranslations();
  const profile = useGameQuery("alliance.profile", { allianceId });
  const { data: standing } = useGameQuery("alliance.mine");
  if (profile.error?.code === "alliance.unknown") return <MissingPage />;
  return (
    <Loaded query={profile}>
      {(alliance) =>
        standing && (
          <>
            <ButtonLink href="/alliance/directory" variant="ghost" size="sm" icon="back" className="mb-2">
              {t("alliance.directory.back")}
            </ButtonLink>
            <Banner alliance={alliance}>
              <Explain text={t("alliance.about.populationHint")}>
                {t("office.population", { population: alliance.population })}
              </Explain>
            </Banner>
            <Columns margin={<Roster members={alliance.members} ownClubId={standing.clubId} />}>
              <div className="flex flex-col gap-6">
                {alliance.members[0]?.club.isComputer && <ComputerManner allianceId={alliance.id} />}
                <About alliance={alliance} />
                <Approach alliance={alliance} standing={standing} />
                {alliance.relations.length > 0 && <Diagram centre={alliance} spokes={alliance.relations} />}
                {!alliance.members[0]?.club.isComputer && (
                  <div className="text-right text-muted">
                    <ReportButton
                      choices={alliance.description ? ["allianceName", "description"] : ["allianceName"]}
                      id={alliance.id}
                      name={alliance.name}
                    />
                  </div>
                )}
              </div>
            </Columns>
          </>
        )
      }
    </Loaded>
  );
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { MissingPage } from "@/components/shell/missing-page";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { About } from "./about";
import { ApplyPanel } from "./apply-panel";
import { Banner } from "./banner";
import { Columns } from "./columns";
import { Roster } from "./roster";

export function PublicProfile({ allianceId }: { allianceId: string }): ReactNode {
  const t = useTranslations("alliance.directory");
  const profile = useGameQuery("alliance.profile", { allianceId });
  const { data: standing } = useGameQuery("alliance.mine");
  if (profile.error?.code === "alliance.unknown") return <MissingPage />;
  return (
    <Loaded query={profile}>
      {(alliance) =>
        standing && (
          <>
            <ButtonLink href="/alliance/directory" variant="ghost" size="sm" icon="back" className="mb-2">
              {t("back")}
            </ButtonLink>
            <Banner alliance={alliance} />
            <Columns margin={<Roster members={alliance.members} ownClubId={standing.clubId} />}>
              <div className="flex flex-col gap-6">
                <About alliance={alliance} />
                <ApplyPanel alliance={alliance} standing={standing} />
              </div>
            </Columns>
          </>
        )
      }
    </Loaded>
  );
}

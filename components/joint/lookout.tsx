"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Columns } from "@/components/alliance/columns";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { TroopList } from "@/components/supporters/troop-list";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { headcount, together } from "@/lib/world/rules/supporters/troops";
import { CellLink, SiteLine } from "./site-line";
import { Threats } from "./threats";

/** Other clubs' supporters change too often for each change to be news to the whole alliance. */
const NOW_AND_THEN = { everyMs: 30_000 };

function Strength(): ReactNode {
  const t = useTranslations("plan.forces");
  const query = useGameQuery("alliance.forces", undefined, NOW_AND_THEN);
  const all = headcount(together(query.data?.members.map(({ troops }) => troops) ?? []));
  return (
    <Panel
      title={t("title")}
      icon="megaphone"
      flush
      action={<span className="font-extrabold">{t("total", { count: all })}</span>}
    >
      <Loaded query={query}>
        {({ members }) => (
          <ul>
            {members.map(({ club, grounds, troops }) => (
              <li
                key={club.id}
                className="grid items-center gap-x-4 gap-y-1 border-b px-3 py-2 sm:grid-cols-[2fr_3fr] sm:px-4"
              >
                <div className="flex min-w-0 items-center gap-2.5">
                  <Crest clubId={club.id} kit={club.kit} />
                  <div className="min-w-0 leading-tight wrap-anywhere">
                    <bdi className="font-extrabold">{club.name}</bdi> {club.isComputer && <ComputerBadge />}
                    <p className="flex flex-wrap gap-x-3 text-sm text-muted">
                      {grounds.map((ground) => (
                        <span key={ground.id}>
                          <bdi>{ground.kind === "home" ? t("home") : ground.name}</bdi> <CellLink {...ground} />
                        </span>
                      ))}
                    </p>
                  </div>
                </div>
                {headcount(troops) > 0 ? (
                  <TroopList troops={troops} kit={club.kit} />
                ) : (
                  <p className="text-sm text-muted">{t("none")}</p>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <p className="p-3 text-sm text-muted sm:px-4">{t("secret")}</p>
    </Panel>
  );
}

function Posts(): ReactNode {
  const t = useTranslations("plan.posts");
  return (
    <Panel title={t("title")} icon="search" flush>
      <Loaded query={useGameQuery("supporters.posts", undefined, NOW_AND_THEN)}>
        {({ posts }) =>
          posts.length === 0 ? (
            <p className="p-3 text-sm text-muted sm:px-4">{t("none")}</p>
          ) : (
            <ul>
              {posts.map(({ site, club, crowd }) => (
                <li key={site.id} className="border-b-2 border-dotted p-3 last:border-b-0 sm:px-4">
                  <SiteLine site={site} club={club} />
                  {crowd.map((party) => (
                    <div key={party.club.id} className="mt-2">
                      <p className="text-sm font-extrabold wrap-anywhere">
                        <bdi>{party.club.name}</bdi> {party.club.isComputer && <ComputerBadge />}{" "}
                        {party.indoors && <Badge>{t("indoors")}</Badge>}
                      </p>
                      <TroopList troops={party.troops} kit={party.club.kit} />
                    </div>
                  ))}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function Lookout({ helpId }: { helpId: string | undefined }): ReactNode {
  return (
    <Columns margin={<Posts />}>
      <div className="flex flex-col gap-6">
        <Threats helpId={helpId} />
        <Strength />
      </div>
    </Columns>
  );
}

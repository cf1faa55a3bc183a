import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { Directory } from "./directory";
import { FoundForm } from "./found-form";
import { Invitations } from "./invitation";
import { OpenApplication } from "./open-application";
import { useWait } from "./use-wait";
import type { Standing } from "./views";

/** What a club with no alliance sees. */
export function Outside({ standing }: { standing: Standing }): ReactNode {
  const t = useTranslations("alliance.outside");
  const wait = useWait(standing, "join");
  const [now, { peaceUntil }] = [useNow(), standing];
  const toForm = (
    <a href="#found" className="link lg:hidden">
      {t("toForm")}
    </a>
  );
  return (
    <>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead", { max: MAX_MEMBERS })} actions={toForm} />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="flex flex-col gap-6">
          {wait && <Notice icon="clock">{wait}</Notice>}
          {peaceUntil !== null && now !== null && now < peaceUntil && (
            <Notice tone="pine" icon="shield">
              {t.rich("peace", { countdown: () => <Countdown until={peaceUntil} /> })}
            </Notice>
          )}
          <Invitations standing={standing} />
          {standing.applications.length > 0 && (
            <Panel title={t("applications")} icon="mail">
              <div className="flex flex-col gap-4">
                {standing.applications.map((application) => (
                  <OpenApplication key={application.alliance.id} {...application} />
                ))}
              </div>
            </Panel>
          )}
          <Directory />
        </div>
        <div id="found">
          <FoundForm standing={standing} />
        </div>
      </div>
    </>
  );
}

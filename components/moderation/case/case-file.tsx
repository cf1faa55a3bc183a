"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { RelativeTime } from "@/components/ui/time";
import { caseAddress, Names, Score } from "../parts";
import { Claim } from "./claim";
import { Cluster } from "./cluster";
import { Decision } from "./decision";
import type { FileProps } from "./file";
import { Hearing } from "./hearing";
import { OtherCases } from "./other-cases";
import { People } from "./people";
import { Reported } from "./reported";
import { Rulings } from "./rulings";
import { Timeline } from "./timeline";
import { Transfers } from "./transfers";

function Onwards({ file }: FileProps): ReactNode {
  const t = useTranslations("moderation.case");
  const next = useGameQuery("moderation.queue", { show: "open", skip: 0 }).data?.cases.find(
    ({ id, claim }) => id !== file.id && (claim?.isOwn ?? true),
  );
  return (
    <>
      <ButtonLink href="/moderation" variant="secondary" size="sm" icon="back">
        {t("queue")}
      </ButtonLink>
      {file.closedAt === null && !file.appealed && (
        <ButtonLink href="#decision" size="sm" icon="down" className="lg:hidden">
          {t("decide")}
        </ButtonLink>
      )}
      {next && (
        <ButtonLink href={caseAddress(next.id)} variant={file.closedAt ? "primary" : "secondary"} size="sm" icon="next">
          {t("next")}
        </ButtonLink>
      )}
    </>
  );
}

function Contents({ file }: FileProps): ReactNode {
  const t = useTranslations("moderation");
  const { id, kind, pairs, interest } = file;
  return (
    <>
      <PageHeader
        eyebrow={t("case.eyebrow", { id, kind: t(`kinds.${kind}`) })}
        title={file.appealed?.subjectName ?? <Names people={file.people} />}
        lead={t.rich(file.closedAt ? "case.closed" : "case.opened", {
          time: () => <RelativeTime at={file.closedAt ?? file.openedAt} />,
        })}
        art={pairs[0] && <Score score={pairs[0].score} />}
        actions={<Onwards file={file} />}
      />
      {interest && (
        <Notice icon="warning" className="mb-5">
          {t("case.interest", { interest })}
        </Notice>
      )}
      {kind === "flag" && pairs.length === 0 && (
        <Notice tone="pine" className="mb-5">
          {t("case.faded")}
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="grid grid-cols-1 gap-5">
          {pairs.length > 0 && <Cluster file={file} />}
          {(file.quote !== null || file.texts.length > 0) && <Reported file={file} />}
          {file.visits.length > 0 && <Timeline file={file} />}
          {pairs.length > 0 && <Transfers file={file} />}
          {file.people.length > 0 && <People file={file} />}
          <OtherCases file={file} />
        </div>
        <div
          id="decision"
          className={`top-4 grid grid-cols-1 gap-5 lg:sticky ${file.appealed ? "max-lg:order-first" : ""}`}
        >
          {file.closedAt === null && <Claim file={file} />}
          {file.rulings.length > 0 && <Rulings file={file} />}
          {kind === "appeal" ? <Hearing file={file} /> : <Decision key={file.rulings.length} file={file} />}
          {/* In one column, the header's way on is several screens above the decision. */}
          {file.closedAt !== null && !file.appealed && (
            <div className="flex flex-wrap gap-3 lg:hidden">
              <Onwards file={file} />
            </div>
          )}
        </div>
      </div>
    </>
  );
}

export function CaseFile({ caseId }: { caseId: number }): ReactNode {
  const query = useGameQuery("moderation.case", { caseId });
  return (
    <>
      {query.data && <ErrorNotice className="mb-5">{query.error?.message}</ErrorNotice>}
      <Loaded query={query}>{(file) => <Contents file={file} />}</Loaded>
    </>
  );
}

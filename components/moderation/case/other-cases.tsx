import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RefereeCard } from "@/components/fair-play/referee-card";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { caseAddress } from "../parts";
import type { FileProps } from "./file";

export function OtherCases({ file: { otherCases } }: FileProps): ReactNode {
  const [t, words] = [useTranslations("moderation"), useTranslations("fairPlay")];
  return (
    <Panel title={t("others.title")} icon="book">
      {otherCases.length === 0 && <p className="text-muted">{t("others.none")}</p>}
      <ul className="flex flex-col gap-3 empty:hidden">
        {otherCases.map(({ id, kind, openedAt, isOpen, rulings }) => (
          <li key={id}>
            <Link href={caseAddress(id)} className="link">
              {t("case.eyebrow", { id, kind: t(`kinds.${kind}`) })}
            </Link>{" "}
            <span className="text-sm text-muted">
              <LocalTime at={openedAt} />
            </span>{" "}
            {isOpen && <Badge tone="ochre">{t("others.open")}</Badge>}
            {rulings.map(({ id, outcome, subjectName, reason, undoneAt }) => (
              <p key={id} className="mt-1 flex items-center gap-2 text-sm">
                <RefereeCard outcome={outcome} scale={1} isOver={undoneAt !== null} />
                <span className="min-w-0 wrap-anywhere">
                  <b>{words(`outcomes.${outcome}.done`)}</b>{" "}
                  {undoneAt !== null && <Badge tone="pine">{words("ruling.undone")}</Badge>}{" "}
                  {subjectName && (
                    <>
                      · <bdi>{subjectName}</bdi>{" "}
                    </>
                  )}
                  · <bdi>{reason}</bdi>
                </span>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

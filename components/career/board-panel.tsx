import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLateQuery } from "@/components/data/use-late-query";
import { Explain } from "@/components/ui/explain";
import { Link } from "@/components/ui/link";
import { Meter } from "@/components/ui/meter";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { BOARD, POINTS } from "@/lib/career/rules/balance";
import { moodOf } from "@/lib/career/rules/board";
import { outcomeFor } from "@/lib/career/rules/form";
import { ownFixtures, type League, type Next } from "./views";

const TONES = {
  delighted: "pine",
  content: "pine",
  uneasy: "ochre",
  warned: "danger",
  ultimatum: "danger",
  sacked: "danger",
} as const;

function LastVerdict({ league }: { league: League }): ReactNode {
  const t = useTranslations("career.board");
  const format = useFormatter();
  const last = league.diary.at(-1);
  const result = ownFixtures(league).find(({ matchday }) => matchday === last?.matchday)?.result;
  if (!result || !last?.predicted) return null;
  const points = POINTS[outcomeFor(league.clubId, result)];
  const predicted = format.number(last.predicted, { maximumFractionDigits: 1 });
  const change = format.number(BOARD.perPoint * (points - last.predicted), {
    maximumFractionDigits: 1,
    signDisplay: "always",
  });
  return <p className="text-sm text-muted">{t("verdict", { matchday: last.matchday, predicted, points, change })}</p>;
}

/** What is costing the coach confidence every week, whatever the results. */
function Grievances({ authority }: { authority: number }): ReactNode {
  const t = useTranslations("career.board");
  const left = useLateQuery("books.overview")?.budget.left ?? 0;
  const { weeklyPenalty, lowAuthority } = BOARD;
  return (
    <>
      {authority < lowAuthority && <Notice tone="clay">{t("lostRoom", { weeklyPenalty })}</Notice>}
      {left < 0 && (
        <Notice tone="clay">
          {t("overBudget", { weeklyPenalty })}{" "}
          <Link href="/club/books" className="link">
            {t("books")}
          </Link>
        </Notice>
      )}
    </>
  );
}

interface BoardPanelProps {
  next: Next;
  league: League;
  authority: number;
}

export function BoardPanel({ next: { board, coachName }, league, authority }: BoardPanelProps): ReactNode {
  const t = useTranslations("career.board");
  const mood = moodOf(board);
  const confidence = Math.floor(board.confidence);
  const { perPoint, weeklyPenalty, lowAuthority, warnsUnder, ultimatumUnder, ultimatum } = BOARD;
  const rules = { perPoint, weeklyPenalty, lowAuthority, warnsUnder, ultimatumUnder, ...ultimatum };
  return (
    <Panel icon="book" title={t("title")}>
      <div className="flex flex-col gap-2">
        <p className="flex items-center justify-between gap-3 font-extrabold">
          <span className="min-w-0 wrap-anywhere">{t("confidenceIn", { coach: coachName })}</span>
          <Explain text={t("rules", rules)} className="text-2xl font-black">
            {confidence}
          </Explain>
        </p>
        <Meter label={t("confidence")} value={confidence} tone={TONES[mood]} />
        <p className="border-l-4 border-sun pl-2">{t(`moods.${mood}`, board.ultimatum ?? ultimatum)}</p>
        {!board.isSacked && <LastVerdict league={league} />}
        {!board.isSacked && <Grievances authority={authority} />}
        <Link href="/club/history" className="link self-start">
          {t("history")}
        </Link>
      </div>
    </Panel>
  );
}

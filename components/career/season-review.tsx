import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { seasonLabel } from "@/lib/career/rules/calendar";
import { divisionAfter } from "@/lib/career/rules/pyramid";
import { ContinueButton } from "./continue-button";
import { NewCoachForm } from "./new-coach-form";
import { teamOf, type League, type Next } from "./views";

interface SeasonReviewProps {
  next: Next;
  league: League;
  eleven: readonly string[];
}

const IN_THE_PHOTO = 5;

/** Once the club has no match left: while others play off, and when it is all over. */
export function SeasonReview({ next, league, eleven }: SeasonReviewProps): ReactNode {
  const t = useTranslations("career");
  const [champions] = league.table;
  const own = league.table.find(({ team }) => team === league.clubId);
  if (!own || !champions) return null;
  const { position, points, won, drawn, lost } = own;
  const { finish } = league;
  const stayedIn = position <= league.table.length / 2 ? "upper" : "lower";
  const verdict = own === champions ? "champion" : finish === "stayed" ? stayedIn : (finish ?? "waiting");
  return (
    <section className="mown col-span-full overflow-hidden rounded-md border-2 border-edge text-center shadow-print">
      <div className="awning" />
      <div className="flex flex-col items-center gap-2 p-4">
        <h2 className="text-3xl">{t("review.title")}</h2>
        <div className="flex -space-x-4">
          {eleven.slice(-IN_THE_PHOTO).map((playerId) => (
            <Footballer
              key={playerId}
              playerId={playerId}
              kit={teamOf(league, league.clubId).kit}
              pose={verdict === "champion" || verdict === "promoted" ? "celebrate" : "stand"}
              scale={3}
            />
          ))}
        </div>
        <p className="text-4xl font-black text-sun">{t("review.place", { position, teams: league.table.length })}</p>
        <p className="font-bold">{t("review.record", { points, won, drawn, lost })}</p>
        <p className="mb-2 max-w-xl">
          {own !== champions && `${t("review.champions", { name: teamOf(league, champions.team).name })} `}
          {t(`review.verdict.${verdict}`)}
        </p>
        {next.step === "seasonOver" && next.board.isSacked ? (
          <NewCoachForm checkpoint={next.checkpoint} />
        ) : (
          <ContinueButton size="lg" />
        )}
        <p className="text-sm">
          {finish
            ? t("review.next", {
                season: seasonLabel(league.season + 1),
                division: t(`divisions.${divisionAfter(league.division, finish)}`),
              })
            : t("review.playOffs")}
        </p>
      </div>
    </section>
  );
}

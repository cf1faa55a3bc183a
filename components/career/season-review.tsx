import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { seasonLabel } from "@/lib/career/rules/calendar";
import { ContinueButton } from "./continue-button";
import { teamOf, type League } from "./views";

const IN_THE_PHOTO = 5;

export function SeasonReview({ league, eleven }: { league: League; eleven: readonly string[] }): ReactNode {
  const t = useTranslations("career.review");
  const [champions] = league.table;
  const own = league.table.find(({ team }) => team === league.clubId);
  if (!own || !champions) return null;
  const { position, points, won, drawn, lost } = own;
  const verdict = own === champions ? "champions" : position <= league.table.length / 2 ? "upper" : "lower";
  return (
    <section className="mown col-span-full overflow-hidden rounded-md border-2 border-edge text-center shadow-print">
      <div className="awning" />
      <div className="flex flex-col items-center gap-2 p-4">
        <h2 className="text-3xl">{t("title")}</h2>
        <div className="flex -space-x-4">
          {eleven.slice(-IN_THE_PHOTO).map((playerId) => (
            <Footballer
              key={playerId}
              playerId={playerId}
              kit={teamOf(league, league.clubId).kit}
              pose={verdict === "lower" ? "stand" : "celebrate"}
              scale={3}
            />
          ))}
        </div>
        <p className="text-4xl font-black text-sun">{t("place", { position, teams: league.table.length })}</p>
        <p className="font-bold">{t("record", { points, won, drawn, lost })}</p>
        <p className="mb-2 max-w-xl">
          {own !== champions && `${t("champions", { name: teamOf(league, champions.team).name })} `}
          {t(`verdict.${verdict}`)}
        </p>
        <ContinueButton size="lg" />
        <p className="text-sm">{t("next", { season: seasonLabel(league.season + 1) })}</p>
      </div>
    </section>
  );
}

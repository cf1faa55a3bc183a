import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { AttackNotice } from "@/components/truce/attack-notice";
import { BarReason } from "@/components/truce/bar-reason";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";
import type { League, Line } from "./views";

interface Pairing {
  league: League;
  rival: Line;
}

/** Why the rival can't be challenged now, or null. */
export function useObstacle({ league: { challenges }, rival }: Pairing): ReactNode {
  const t = useTranslations("ladder.challenge");
  const { bar, againAt } = rival;
  const { held, nextAt } = challenges;
  if (bar) return <BarReason bar={bar} />;
  if (againAt !== null) return t.rich("playedEnough", { time: () => <Countdown until={againAt} /> });
  return held === 0 && nextAt !== null ? t.rich("noneLeft", { time: () => <Countdown until={nextAt} /> }) : null;
}

function Side({ line: { club, position }, rating }: { line: Line; rating: number | undefined }): ReactNode {
  const t = useTranslations("ladder");
  return (
    <div className="flex min-w-0 flex-col items-center gap-1 text-center">
      <Crest clubId={club.id} kit={club.kit} scale={2} />
      <bdi className="leading-tight font-extrabold wrap-anywhere">{club.name}</bdi>
      {club.isComputer && <ComputerBadge />}
      <span className="text-sm">{t("position", { position })}</span>
      <span className="min-h-5 text-sm font-extrabold text-sun">
        {rating !== undefined && t("challenge.rating", { rating })}
      </span>
    </div>
  );
}

function Poster({ league, rival }: Pairing): ReactNode {
  const t = useTranslations("ladder.challenge");
  const { data: ratings } = useGameQuery("ladder.matchup", { clubId: rival.clubId });
  const own = league.table.find(({ clubId }) => clubId === league.clubId);
  return (
    <div className="mown grid grid-cols-[1fr_auto_1fr] items-start gap-2 rounded-sm border-2 border-edge p-3">
      <Side line={rival} rating={ratings?.theirs} />
      <span className="pt-3 font-display text-3xl text-sun">{t("versus")}</span>
      {own && <Side line={own} rating={ratings?.own} />}
    </div>
  );
}

function Purse({ rival }: Pick<Pairing, "rival">): ReactNode {
  const t = useTranslations("ladder.challenge");
  const { data } = useGameQuery("ladder.matchup", { clubId: rival.clubId });
  return <p className="min-h-5 text-sm font-extrabold">{data && t("purse", { left: data.purse })}</p>;
}

export function ChallengeDialog({ league, rival, trigger }: Pairing & { trigger: ReactElement }): ReactNode {
  const [t, router] = [useTranslations("ladder.challenge"), useRouter()];
  const { mutate, error, isPending, isSuccess, reset } = useCommand("ladder.challenge", { refreshes: [] });
  const play = (): void =>
    mutate({ clubId: rival.clubId }, { onSuccess: ({ duelId }) => router.push(`/duel/${duelId}`) });
  return (
    <Dialog trigger={trigger} title={t("title", { club: rival.club.name })} onOpenChange={reset}>
      <div className="flex flex-col gap-3">
        <Poster league={league} rival={rival} />
        <p className="text-sm">{t("stakes", { held: league.challenges.held })}</p>
        <Purse rival={rival} />
        <AttackNotice clubId={rival.clubId} />
        <ErrorNotice>{error?.message}</ErrorNotice>
        <Button icon="whistle" busy={isPending || isSuccess} onClick={play}>
          {t("kickOff")}
        </Button>
      </div>
    </Dialog>
  );
}

"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ChallengeDialog, useObstacle } from "./challenge-dialog";
import { useLeague } from "./use-league";
import type { League, Line } from "./views";

function Challenge({ league, rival }: { league: League; rival: Line }): ReactNode {
  const t = useTranslations("ladder.challenge");
  const obstacle = useObstacle({ league, rival });
  const button = (
    <Button variant="secondary" size="sm" icon="trophy" reason={obstacle}>
      {t("button")}
    </Button>
  );
  return <ChallengeDialog league={league} rival={rival} trigger={button} />;
}

/** For any page that shows a club. It is there only for a rival in the viewer's league. */
export function ChallengeButton({ clubId }: { clubId: string }): ReactNode {
  const { data: league } = useLeague();
  const rival = league?.table.find((line) => line.clubId === clubId && clubId !== league.clubId);
  return league && rival && <Challenge league={league} rival={rival} />;
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Countdown } from "@/components/ui/time";
import { ARENA_ID, CENTRE } from "@/lib/world/rules/map/cells";
import { Door, planAddress, sendAddress } from "../map/door";

/** March on the arena, reinforce it, or learn why neither can be done. */
export function ArenaDoors(): ReactNode {
  const t = useTranslations("world");
  const { data: arena } = useGameQuery("arena.state");
  const { data: mine } = useGameQuery("map.mine");
  if (!arena) return null;
  const { era, may, ownAllianceId } = arena;
  if (may.reinforce) {
    return (
      <Door variant="primary" icon="handshake" href={sendAddress(ARENA_ID, "reinforce")}>
        {t("doors.reinforce")}
      </Door>
    );
  }
  if (may.attack) {
    return (
      <>
        <Door variant="primary" icon="megaphone" href={sendAddress(ARENA_ID, "attack")}>
          {t("arena.march")}
        </Door>
        {mine?.mayPlan && (
          <Door icon="clock" href={planAddress(CENTRE)}>
            {t("doors.plan")}
          </Door>
        )}
      </>
    );
  }
  const reason = era.isOpen
    ? t(ownAllianceId ? "errors.arenaOfFriends" : "errors.arenaForAlliances")
    : t.rich("arena.opensIn", { time: () => <Countdown until={era.opensAt} /> });
  return (
    <Button size="sm" icon="megaphone" reason={reason}>
      {t("arena.march")}
    </Button>
  );
}

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { ConcernBadge } from "@/components/squad/concern-badge";
import { tintOf } from "@/components/squad/lines";
import { PlayerSheet } from "@/components/squad/player-sheet";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Stars } from "@/components/ui/stars";
import type { Kit } from "@/lib/clubs/rules/kit";
import { concernsOf } from "@/lib/squad/rules/concerns";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { fullName } from "@/lib/squad/rules/names";
import { bestPosition, stars } from "@/lib/squad/rules/ratings";
import { unavailability } from "@/lib/squad/rules/selection";

interface CallUpRowProps {
  player: SquadPlayer;
  kit: Kit;
  isFinal: boolean;
  /** Whether he was on each of the latest lists. */
  earlier: readonly boolean[];
  isStarter: boolean;
  isCalled: boolean;
  onChange: (isCalled: boolean) => void;
}

export function CallUpRow({ player, kit, isFinal, earlier, isStarter, isCalled, onChange }: CallUpRowProps): ReactNode {
  const t = useTranslations();
  const [name, reason] = [fullName(player), unavailability(player)];
  const history = t("career.callUp.history", { called: earlier.filter(Boolean).length, count: earlier.length });
  return (
    <li className="flex items-center border-b pr-1 last:border-b-0">
      <label className={clsx("flex min-w-0 grow items-center gap-2.5 py-1.5 pl-3", !reason && "cursor-pointer")}>
        <input
          type="checkbox"
          checked={isCalled}
          disabled={isFinal || reason !== undefined}
          onChange={(event) => onChange(event.target.checked)}
          className="size-6 shrink-0 accent-pine"
        />
        <span className={clsx("flex rounded-xs px-0.5 pt-1", tintOf(player.position), !isCalled && "grayscale")}>
          <Portrait playerId={player.id} kit={kit} tier={player.tier} />
        </span>
        <span className="min-w-0 leading-tight">
          <span className={clsx("block font-extrabold wrap-anywhere", !isCalled && "text-muted")}>
            {player.number}. {name}
          </span>
          <span className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
            <Stars value={stars(bestPosition(player).rating)} />
            {t(`squad.positions.${player.position}`)}
            {reason && <Badge tone="ochre">{t(`career.callUp.unavailable.${reason}`)}</Badge>}
            {isStarter && isCalled && <strong className="text-pine">{t("career.callUp.starter")}</strong>}
            {!reason && concernsOf(player).map((concern) => <ConcernBadge key={concern} concern={concern} />)}
          </span>
        </span>
      </label>
      {earlier.length > 0 && (
        <Explain plain text={history} className="shrink-0 gap-0.5 px-1">
          <span className="sr-only">{history}</span>
          {earlier.map((wasCalled, index) => (
            <span key={index} className={clsx("h-3 w-1.5 border border-edge", wasCalled && "bg-pine")} />
          ))}
        </Explain>
      )}
      <PlayerSheet
        playerId={player.id}
        trigger={<Button variant="ghost" size="sm" icon="person" aria-label={t("career.callUp.sheetOf", { name })} />}
      />
    </li>
  );
}

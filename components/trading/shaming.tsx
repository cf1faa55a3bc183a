import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useMove } from "@/components/data/use-move";
import { Button } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import { SHAME } from "@/lib/trading/rules/tables/balance";
import type { PlayerView } from "@/lib/trading/rules/tables/view";
import { Charge, Sitting, type SeatedProps } from "./judging";

function Candidate({ table, me, club }: SeatedProps & { club: PlayerView }): ReactNode {
  const [t, move] = [useTranslations("table.shaming"), useMove("giveShame")];
  const claims = table.grievances.filter(({ culpritId }) => culpritId === club.id);
  return (
    <li className="flex min-w-0 flex-col gap-1 rounded-sm border-2 border-line bg-sunken p-2">
      <p className="flex items-center gap-1.5 text-sm font-extrabold">
        <Crest clubId={club.id} kit={club.kit} />
        <span className="truncate">{club.name}</span>
      </p>
      <div className="grow text-sm leading-tight wrap-anywhere">
        {claims.length === 0 && <p className="text-pine">{t("clean")}</p>}
        {claims.map((claim) => (
          <p key={claim.victimId} className="font-bold text-danger">
            <Charge table={table} claim={claim} />
          </p>
        ))}
        <p className="mt-1 text-xs text-muted">
          {t("toGo", { count: Math.max(0, SHAME.barredAt - club.shameTokens) })}
        </p>
      </div>
      {!me.isDone && (
        <Button
          icon="tomato"
          busy={move.isPending}
          aria-label={t("giveTo", { club: club.name })}
          onClick={() => move.mutate({ targetId: club.id }, { onError: toastError })}
          className="px-2!"
        >
          {t("give")}
        </Button>
      )}
    </li>
  );
}

/** After a half of the shame round: what the other two did, and one token to throw. */
export function Shaming({ table, me }: SeatedProps): ReactNode {
  const t = useTranslations("table.shaming");
  return (
    <Sitting table={table} me={me} title={t("title")} pass={t("pass")}>
      <ul className="grid grid-cols-2 gap-2">
        {table.players
          .filter((club) => club !== me)
          .map((club) => (
            <Candidate key={club.id} table={table} me={me} club={club} />
          ))}
      </ul>
    </Sitting>
  );
}

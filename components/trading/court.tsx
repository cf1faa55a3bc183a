import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMove } from "@/components/data/use-move";
import { Button } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import { isLastHalf, VERDICTS } from "@/lib/trading/rules/tables/institutions";
import { damages, judgeOf } from "@/lib/trading/rules/tables/judging";
import { playerOf } from "@/lib/trading/rules/tables/outcome";
import type { Grievance } from "@/lib/trading/rules/tables/state";
import { Charge, Sitting, type SeatedProps } from "./judging";
import { useTokenWords } from "./token-words";

const LOOKS = { acquit: "secondary", confirm: "sun", suspend: "primary" } as const;

type CaseProps = SeatedProps & { claim: Grievance };

const isToRule = ({ table, me, claim }: CaseProps): boolean =>
  claim.status === "accused" && judgeOf(table.players, claim) === me;

function Verdicts({ table, claim: { victimId, culpritId } }: CaseProps): ReactNode {
  const [t, move] = [useTranslations("table.court.verdicts"), useMove("giveVerdict")];
  return (
    <div className="flex gap-1.5">
      {VERDICTS.filter((verdict) => verdict !== "suspend" || !isLastHalf(table)).map((verdict) => (
        <Button
          key={verdict}
          variant={LOOKS[verdict]}
          aria-disabled={move.isPending}
          onClick={() => move.isPending || move.mutate({ victimId, culpritId, verdict }, { onError: toastError })}
          className="grow px-1.5! text-sm wrap-normal"
        >
          {t(verdict)}
        </Button>
      ))}
    </div>
  );
}

function Case(props: CaseProps): ReactNode {
  const { table, me, claim } = props;
  const [t, words, accuse] = [useTranslations("table.court"), useTokenWords(), useMove("accuse")];
  const { status, victimId, culpritId } = claim;
  const [judge, victim] = [judgeOf(table.players, claim), playerOf(table.players, victimId)];
  const isPending = status === "accused" || (status === "open" && !victim.isDone);
  const mayAccuse = status === "open" && victim === me && !me.isDone;
  const stage = mayAccuse ? "yours" : isToRule(props) ? "toRule" : status === "open" && !isPending ? "dropped" : status;
  const tokens = words(isPending ? damages(table.players, claim) : claim.restored);
  return (
    <li
      className={clsx(
        "grid grid-cols-1 gap-1 rounded-sm border-2 p-2 text-sm leading-tight wrap-anywhere",
        mayAccuse || isToRule(props) ? "border-edge bg-ochre-soft" : "border-line bg-sunken",
      )}
    >
      <p className="font-extrabold">
        <Charge table={table} claim={claim} />
      </p>
      <p>
        {t(`stages.${stage}`, { tokens, victim: victim.name, judge: judge.name })}{" "}
        {isPending && judge.role !== "judge" && t("handedOver")}
      </p>
      {mayAccuse && (
        <Button
          icon="scales"
          busy={accuse.isPending}
          onClick={() => accuse.mutate({ culpritId }, { onError: toastError })}
        >
          {t("accuse", { club: playerOf(table.players, culpritId).name })}
        </Button>
      )}
      {isToRule(props) && <Verdicts {...props} />}
    </li>
  );
}

/** After a half of the judge's round: every wrong done in it, and how far each has got. */
export function Court({ table, me }: SeatedProps): ReactNode {
  const t = useTranslations("table.court");
  const isAwaited = table.grievances.some((claim) => isToRule({ table, me, claim }));
  return (
    <Sitting table={table} me={me} title={t("title")} pass={t("pass")} isAwaited={isAwaited}>
      <ul className="grid grid-cols-1 gap-2">
        {table.grievances.map((claim) => (
          <Case key={`${claim.victimId}/${claim.culpritId}`} table={table} me={me} claim={claim} />
        ))}
      </ul>
    </Sitting>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Explain } from "@/components/ui/explain";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { toastError } from "@/components/ui/toast";
import { PAYERS } from "@/lib/career/rules/books/balance";
import { PlayerLine } from "./player-line";
import { useEuros } from "./use-euros";
import type { Overview } from "./views";

function PaidPlayer({ kit, terms }: Pick<Overview, "kit"> & { terms: Overview["compensations"][number] }): ReactNode {
  const [t, euros] = [useTranslations("books"), useEuros()];
  const setPayer = useCommand("books.setPayer");
  const { playerId, name, amount, payer, nextPayer, clubCanPay, isUnderContract } = terms;
  const clubIsOpen = isUnderContract || clubCanPay || nextPayer === "club";
  const payers = PAYERS.filter((pot) => pot !== "club" || clubIsOpen);
  const note = (
    <>
      <strong>{t("staff.wage", { wage: euros(amount) })}</strong>
      {payer !== nextPayer && <span>{t("compensations.until", { payer: t(`compensations.${payer}`) })}</span>}
      {!clubIsOpen && <span>{t("compensations.clubCannot")}</span>}
    </>
  );
  return (
    <PlayerLine playerId={playerId} name={name} kit={kit} note={note}>
      {isUnderContract ? (
        <Explain text={t("compensations.contractText")} className="text-sm font-extrabold">
          {t("compensations.contract")}
        </Explain>
      ) : (
        <Segmented
          hideLabel
          label={t("compensations.payer", { name })}
          value={setPayer.isPending ? setPayer.variables.payer : nextPayer}
          options={payers.map((value) => ({ value, label: t(`compensations.${value}`) }))}
          onChange={(chosen) => setPayer.mutate({ playerId, payer: chosen }, { onError: toastError })}
        />
      )}
    </PlayerLine>
  );
}

export function Compensations({ compensations, kit }: Overview): ReactNode {
  const t = useTranslations("books.compensations");
  return (
    <Panel title={t("title")} icon="star" flush>
      <p className="p-3 text-sm text-muted sm:px-4">{t(compensations.length > 0 ? "lead" : "none")}</p>
      <ul>
        {compensations.map((terms) => (
          <PaidPlayer key={terms.playerId} kit={kit} terms={terms} />
        ))}
      </ul>
    </Panel>
  );
}

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useMove } from "@/components/data/use-move";
import { Button } from "@/components/ui/button";
import { Meter } from "@/components/ui/meter";
import { toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import { SECOND } from "@/lib/platform/rules/time";
import { FORCED_AFTER } from "@/lib/trading/rules/tables/balance";
import { expiryOf, wouldBeForced } from "@/lib/trading/rules/tables/forced";
import { institutionOf, type OfferResponse } from "@/lib/trading/rules/tables/institutions";
import { playerOf } from "@/lib/trading/rules/tables/outcome";
import { wouldArrive } from "@/lib/trading/rules/tables/settle";
import type { Offer } from "@/lib/trading/rules/tables/state";
import { covers, NO_TOKENS, worth } from "@/lib/trading/rules/tables/tokens";
import type { PlayerView, TableView } from "@/lib/trading/rules/tables/view";
import { TokenRow, useTokenWords } from "./token-words";

const LOOKS = { accept: "sun", reject: "secondary", snatch: "danger" } as const;

interface SlipProps {
  table: TableView;
  me: PlayerView;
  offer: Offer;
  clockLead: number;
  /** The slip is about to go, and the focus needs somewhere to stay. */
  onAct: () => void;
}

function Answers({ table, me, offer, onAct }: SlipProps): ReactNode {
  const [t, move] = [useTranslations("table.offer"), useMove("respondToOffer")];
  const { delivered, returned } = wouldArrive(table.players, offer);
  const gain = (response: OfferResponse): number =>
    worth(delivered, me.producerRole) - worth(response === "accept" ? returned : NO_TOKENS, me.producerRole);

  function answer(response: OfferResponse): void {
    onAct();
    move.mutateAsync({ offerId: offer.id, response }).catch(toastError);
  }
  return (
    <div className="mt-1 flex gap-1.5">
      {institutionOf(table.round).responses.map((response) => (
        <Button
          key={response}
          variant={LOOKS[response]}
          aria-disabled={move.isPending}
          onClick={() => move.isPending || answer(response)}
          className="grow gap-1! px-1! text-sm"
        >
          {t(response)}
          {response !== "reject" && <span className="font-bold">{t("gain", { points: gain(response) })}</span>}
        </Button>
      ))}
    </div>
  );
}

function Cancel({ offer, onAct }: SlipProps): ReactNode {
  const [t, move] = [useTranslations("table.offer"), useMove("cancelOffer")];
  function cancel(): void {
    onAct();
    move.mutateAsync({ offerId: offer.id }).catch(toastError);
  }
  return (
    <Button variant="secondary" size="sm" busy={move.isPending} onClick={cancel}>
      {t("cancel")}
    </Button>
  );
}

/** Under forced trade, what the clock will do with an offer, and when. */
function Fuse({ table, offer, clockLead, endsAt }: SlipProps & { endsAt: number }): ReactNode {
  const [t, now] = [useTranslations("table.offer"), useNow(SECOND / 4)];
  const [runsOutAt, isTooLate] =
    table.deadline !== null && table.deadline < endsAt ? [table.deadline, true] : [endsAt, false];
  const left = now === null ? FORCED_AFTER : Math.min(FORCED_AFTER, Math.max(0, runsOutAt - clockLead - now));
  const isForced = !isTooLate && wouldBeForced(table.players, offer);
  return (
    <p className="flex items-center gap-2 text-xs font-extrabold">
      {t(isForced ? "forcedIn" : "lapsesIn", { seconds: Math.ceil(left / SECOND) })}
      <Meter
        label={t("timeLeft")}
        value={left / SECOND}
        max={FORCED_AFTER / SECOND}
        tone={isForced ? "clay" : "neutral"}
        className="grow"
      />
    </p>
  );
}

export function OfferSlip(props: SlipProps): ReactNode {
  const { table, me, offer } = props;
  const [t, words] = [useTranslations("table.offer"), useTokenWords()];
  const [offerer, target] = [playerOf(table.players, offer.offererId), playerOf(table.players, offer.targetId)];
  const { delivered, returned } = wouldArrive(table.players, offer);
  const inFull = covers(delivered, offer.offering) && covers(returned, offer.requesting);
  const endsAt = expiryOf(table, offer);
  const side = target.id === me.id ? "toMe" : offerer.id === me.id ? "mine" : "theirs";
  return (
    <li
      className={clsx(
        "animate-arrive rounded-sm border-2 px-2 py-1.5",
        side === "toMe" ? "border-edge bg-card shadow-print" : "border-line bg-sunken",
      )}
    >
      <div className="flex items-center gap-2">
        <Crest clubId={offerer.id} kit={offerer.kit} />
        <p className="line-clamp-2 min-w-0 grow text-sm leading-tight font-extrabold wrap-anywhere">
          {t(side, { offerer: offerer.name, target: target.name })}
        </p>
        <p className="flex max-w-3/5 shrink-0 flex-wrap items-center justify-end gap-x-1.5 text-sm">
          <TokenRow tokens={offer.offering} /> {t("for")} <TokenRow tokens={offer.requesting} />
        </p>
      </div>
      <div className="flex items-center justify-between gap-2">
        <p className={clsx("text-xs", inFull ? "text-muted" : "font-extrabold text-danger")}>
          {t(inFull ? "arrivesInFull" : "arrivesShort", { gives: words(delivered), asks: words(returned) })}
        </p>
        {side === "mine" && <Cancel {...props} />}
      </div>
      {endsAt !== null && <Fuse {...props} endsAt={endsAt} />}
      {side === "toMe" && <Answers {...props} />}
    </li>
  );
}

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { useMove } from "@/components/data/use-move";
import { Button } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import { GOODS } from "@/lib/platform/rules/resources";
import { MAX_OPEN_OFFERS_TO_ONE } from "@/lib/trading/rules/tables/balance";
import { mayOfferAgain } from "@/lib/trading/rules/tables/offers";
import { countOf, NO_TOKENS, only, type Good, type Tokens } from "@/lib/trading/rules/tables/tokens";
import type { PlayerView, TableView } from "@/lib/trading/rules/tables/view";
import { Stepper } from "./stepper";
import { useTokenWords } from "./token-words";

const USUAL_AMOUNT = 2;

interface Terms {
  readonly offering: Tokens;
  readonly requesting: Tokens;
}

const ofRole = ({ producerRole }: PlayerView, amount: number): Tokens =>
  producerRole ? only(producerRole, amount) : NO_TOKENS;

function SendButton({ table, me, target, terms }: ComposerProps & { target: PlayerView; terms: Terms }): ReactNode {
  const [t, words, move] = [useTranslations("table.compose"), useTokenWords(), useMove("makeOffer")];
  const atLimit = !mayOfferAgain(table.activeTradeOffers, { offererId: me.id, targetId: target.id });
  const reason =
    (target.isSuspended && t("isSuspended")) ||
    (atLimit && t("atLimit", { max: MAX_OPEN_OFFERS_TO_ONE })) ||
    (countOf(terms.offering) === 0 && t("giveSomething"));
  const asked = GOODS.filter((good) => terms.requesting[good] > 0);
  return (
    <Button
      reason={reason}
      busy={move.isPending}
      aria-label={t("sendInFull", { club: target.name, gives: words(terms.offering), asks: words(terms.requesting) })}
      onClick={() => move.mutate({ targetId: target.id, ...terms }, { onError: toastError })}
      className="w-full min-w-0 gap-1! px-1.5! py-0.5!"
    >
      <span className="min-w-0 grow text-left text-sm">
        <span className="block text-xs font-bold">{t("send")}</span>{" "}
        <span className="block truncate">{target.name}</span>
      </span>
      {asked.map((good) => (
        <GoodIcon key={good} good={good} scale={asked.length > 1 ? 1 : 2} />
      ))}
    </Button>
  );
}

interface ComposerProps {
  table: TableView;
  me: PlayerView;
}

/** Own good for theirs takes a tap or two. Mixing goods opens a counter for each. */
export function Composer({ table, me }: ComposerProps): ReactNode {
  const t = useTranslations("table");
  const [plain, setPlain] = useState({ offering: USUAL_AMOUNT, requesting: USUAL_AMOUNT });
  const [mixed, setMixed] = useState<Terms | null>(null);
  const others = table.players.filter(({ id }) => id !== me.id);
  const termsFor = (target: PlayerView): Terms =>
    mixed ?? { offering: ofRole(me, plain.offering), requesting: ofRole(target, plain.requesting) };
  const toggleMixing = (): void =>
    setMixed(mixed ? null : { offering: ofRole(me, plain.offering), requesting: NO_TOKENS });

  function side(name: keyof Terms, goods: readonly (Good | null)[]): ReactNode {
    const title = t(`compose.${name}`);
    return (
      <div className="grid min-w-0 gap-1">
        <p className="eyebrow text-muted">{title}</p>
        {mixed ? (
          GOODS.map((good) => (
            <Stepper
              key={good}
              label={`${title}: ${t(`goods.${good}`)}`}
              value={mixed[name][good]}
              onChange={(amount) => setMixed({ ...mixed, [name]: { ...mixed[name], [good]: amount } })}
            >
              <GoodIcon good={good} scale={2} />
            </Stepper>
          ))
        ) : (
          <Stepper label={title} value={plain[name]} onChange={(amount) => setPlain({ ...plain, [name]: amount })}>
            <span className="flex -space-x-4">
              {goods.map((good) => good && <GoodIcon key={good} good={good} scale={2} />)}
            </span>
          </Stepper>
        )}
      </div>
    );
  }

  return (
    <section
      aria-label={t("compose.title")}
      className="relative grid grid-cols-2 items-start gap-2 rounded-md border-2 border-edge bg-card p-2 shadow-print sm:gap-3 sm:p-3"
    >
      {side("offering", [me.producerRole])}
      {side(
        "requesting",
        others.map((other) => other.producerRole),
      )}
      {others.map((target) => (
        <SendButton key={target.id} table={table} me={me} target={target} terms={termsFor(target)} />
      ))}
      <button
        type="button"
        aria-expanded={mixed !== null}
        onClick={toggleMixing}
        className="link absolute top-0.5 right-2 min-h-6 text-xs sm:top-1.5 sm:right-3"
      >
        {t("compose.mix")}
      </button>
    </section>
  );
}

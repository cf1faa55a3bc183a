import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { toast } from "@/components/ui/toast";
import type { ClubBadge } from "@/lib/clubs";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { USUAL_AMOUNT } from "@/lib/trading/rules/market/balance";
import { feeOn, FORMS, type Form as OfferForm } from "@/lib/trading/rules/market/deal";
import { offerProblem } from "@/lib/trading/rules/market/problems";
import { AudienceFields, type Address } from "./audience-fields";
import { AmountField, readAmount, ResourceChoice } from "./fields";
import { likelyPair } from "./likely-pair";
import { FORM_ICONS } from "./marks";
import { useAmountWords, useProblem } from "./use-words";
import { MOVES_GOODS, type Need, type Own } from "./views";

interface OfferProps {
  own: Own;
  need?: Need;
  target?: ClubBadge;
}

function OfferForm({ own, need, target, onDone }: OfferProps & { onDone: () => void }): ReactNode {
  const [t, explain, words] = [useTranslations("market"), useProblem(), useAmountWords()];
  const [form, setForm] = useState<OfferForm>("sealed");
  const [pair, setPair] = useState(likelyPair(own, need));
  const first = String(need?.amount ?? USUAL_AMOUNT);
  const [typed, setTyped] = useState({ gives: first, asks: first });
  const [address, setAddress] = useState<Address>({ audience: target ? "club" : "everyone", target });
  const [openToBadNames, setOpenToBadNames] = useState(false);
  const post = useCommand("market.offer", MOVES_GOODS);

  const [giveAmount = 0, askAmount = 0] = [readAmount(typed.gives), readAmount(typed.asks)];
  const terms = { form, ...pair, giveAmount, askAmount, audience: address.audience };
  const unaddressed = address.audience === "club" && !address.target ? t("errors.noTarget") : undefined;
  const reason =
    giveAmount && askAmount ? (unaddressed ?? explain(offerProblem(terms, own, own.commitments))) : t("noAmount");
  const { feePercent } = own.reputation;

  function send(): void {
    if (reason) return;
    const onSuccess = (): void => {
      toast(t("offer.posted"));
      onDone();
    };
    post.mutate({ ...terms, targetId: address.target?.id, openToBadNames }, { onSuccess });
  }

  const forms = FORMS.map((value) => ({
    value,
    label: (
      <>
        <Icon name={FORM_ICONS[value]} /> {t(`forms.${value}`)}
      </>
    ),
  }));
  return (
    <Form onSubmit={send}>
      <div>
        <Segmented label={t("board.form.label")} hideLabel value={form} options={forms} onChange={setForm} />
        <p className="mt-1 text-sm text-muted">
          {t(`offer.about.${form}`, { feePercent, fee: words(feeOn(giveAmount, feePercent), pair.gives) })}
        </p>
      </div>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        {(["gives", "asks"] as const).map((side) => (
          <div key={side} className="flex flex-col gap-2 rounded-sm bg-sunken p-2 [&_label]:px-2">
            <ResourceChoice
              label={t(`offer.${side}`)}
              among={RESOURCES}
              value={pair[side]}
              onChange={(value) => setPair({ ...pair, [side]: value })}
            />
            <AmountField
              hideLabel
              label={t(`offer.${side}Amount`)}
              hint={t("youHave", { held: words(own.stock[pair[side]], pair[side]) })}
              typed={typed[side]}
              onType={(value) => setTyped({ ...typed, [side]: value })}
            />
          </div>
        ))}
      </div>
      <AudienceFields address={address} onChange={setAddress} />
      {form === "handshake" && (
        <label className="flex min-h-6 items-center gap-2 text-sm font-bold">
          <input
            type="checkbox"
            className="size-6 shrink-0 accent-tile"
            checked={openToBadNames}
            onChange={(event) => setOpenToBadNames(event.target.checked)}
          />
          {t("offer.openToBadNames")}
        </label>
      )}
      {form === "handshake" && giveAmount > own.stock[pair.gives] && <Notice icon="warning">{t("offer.bluff")}</Notice>}
      {askAmount - giveAmount > own.giftCap.fromOne && (
        <Notice>{t("offer.lopsided", { limit: own.giftCap.fromOne })}</Notice>
      )}
      <ErrorNotice>{post.error?.message}</ErrorNotice>
      <Button type="submit" icon={FORM_ICONS[form]} busy={post.isPending} reason={!post.isPending && reason}>
        {t("offer.post")}
      </Button>
    </Form>
  );
}

export function OfferDialog(props: OfferProps): ReactNode {
  const t = useTranslations("market.offer");
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      wide
      open={open}
      onOpenChange={setOpen}
      title={t("title")}
      trigger={<Button icon="plus">{t("title")}</Button>}
    >
      <OfferForm {...props} onDone={() => setOpen(false)} />
    </Dialog>
  );
}

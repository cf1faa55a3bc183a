import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { toast } from "@/components/ui/toast";
import { VAN_RATE } from "@/lib/ground/rules/balance";
import { capacityOf } from "@/lib/ground/rules/estate";
import type { Good } from "@/lib/ground/rules/stock";
import { priceOf, swapProblem } from "@/lib/ground/rules/van";
import { GOODS } from "@/lib/platform/rules/resources";
import { Amounts } from "./amounts";
import { useProblem } from "./use-problem";
import type { OwnGroundView } from "./views";

function SwapForm({ ground }: { ground: OwnGroundView }): ReactNode {
  const [t, explain] = [useTranslations("ground"), useProblem()];
  const { stock, good } = ground;
  const [scarcest = good] = GOODS.filter((other) => other !== good).sort((one, other) => stock[one] - stock[other]);
  const [[give, take], setGoods] = useState<[Good, Good]>([good, scarcest]);
  const [typed, setTyped] = useState("100");
  const command = useCommand("ground.swap");
  const swap = { give, take, amount: Number(typed) };
  const isWhole = Number.isSafeInteger(swap.amount) && swap.amount > 0;
  const problem = isWhole ? explain(swapProblem(swap, stock, capacityOf(ground))) : t("van.wholeNumber");
  const options = GOODS.map((value) => ({
    value,
    label: (
      <>
        <GoodIcon good={value} /> {t(`resources.${value}`)}
      </>
    ),
  }));

  function send(): void {
    if (problem) return;
    command.mutate(swap, { onSuccess: () => toast(t("van.done", { taken: t(`amounts.${take}`, swap) })) });
  }

  return (
    <Form onSubmit={send}>
      <p className="text-sm">{t.rich("van.held", { held: () => <Amounts amounts={{ ...stock, gold: 0 }} /> })}</p>
      <Segmented label={t("van.give")} value={give} options={options} onChange={(value) => setGoods([value, take])} />
      <Segmented label={t("van.take")} value={take} options={options} onChange={(value) => setGoods([give, value])} />
      <TextField
        type="number"
        min={1}
        label={t("van.amount")}
        hint={isWhole && t.rich("van.price", { price: () => <Amounts amounts={priceOf(swap)} held={stock} /> })}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <ErrorNotice>{command.error?.message}</ErrorNotice>
      <Button type="submit" icon="trade" busy={command.isPending} reason={problem}>
        {t("van.swap")}
      </Button>
    </Form>
  );
}

export function VanDialog({ ground }: { ground: OwnGroundView }): ReactNode {
  const t = useTranslations("ground.van");
  return (
    <Dialog
      title={t("title")}
      description={t("text", { rate: VAN_RATE })}
      trigger={
        <Button variant="secondary" size="sm" icon="trade">
          {t("open")}
        </Button>
      }
    >
      <SwapForm ground={ground} />
    </Dialog>
  );
}

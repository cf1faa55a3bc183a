import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { goodsIn, type Tokens } from "@/lib/trading/rules/tables/tokens";

/** Says tokens in words: "2 turkey and 1 corn", or "nothing". */
export function useTokenWords(): (tokens: Tokens) => string {
  const [t, format] = [useTranslations("table"), useFormatter()];
  return (tokens) =>
    format.list(goodsIn(tokens).map((good) => t("amount", { count: tokens[good], good: t(`goods.${good}`) }))) ||
    t("nothing");
}

export function TokenRow({ tokens }: { tokens: Tokens }): ReactNode {
  const words = useTokenWords();
  if (goodsIn(tokens).length === 0) return <span className="font-extrabold">{words(tokens)}</span>;
  return (
    <span
      role="img"
      aria-label={words(tokens)}
      className="inline-flex flex-wrap items-center gap-x-1.5 text-lg font-extrabold"
    >
      {goodsIn(tokens).map((good) => (
        <span key={good} className="inline-flex items-center">
          {tokens[good]}
          <GoodIcon good={good} scale={2} />
        </span>
      ))}
    </span>
  );
}

import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useEuros } from "@/components/books/use-euros";
import { TINTS, type Tone } from "@/components/ui/tone";
import { PROMISE_TERMS } from "@/lib/career/rules/scenes/balance";
import type { Effect } from "@/lib/career/rules/scenes/effects";
import type { SceneView } from "@/lib/career/rules/scenes/view";

function toneOf(effect: Effect): Tone {
  if (!("by" in effect)) return effect.type === "away" ? "danger" : "ochre";
  return effect.by > 0 === (effect.type === "fatigue") ? "danger" : "pine";
}

export function Tag({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={clsx("rounded-xs px-1.5 py-0.5 text-xs font-extrabold", TINTS[tone])}>{children}</span>;
}

/** What a choice costs or did, in words and figures. */
export function EffectTag({ effect, actors }: { effect: Effect; actors: SceneView["actors"] }): ReactNode {
  const [t, format, euros] = [useTranslations("scene"), useFormatter(), useEuros()];
  const role = "who" in effect ? effect.who : undefined;
  const who = role && role !== "squad" ? (actors[role]?.name ?? "") : t("squad");
  if (effect.type === "promise") {
    const terms = t(`promises.${effect.kind}`, { player: who, ...PROMISE_TERMS[effect.kind] });
    return <Tag tone="sea">{t("promises.made", { terms })}</Tag>;
  }
  const by = "by" in effect ? effect.by : 0;
  const words = t(`effects.${effect.type}`, {
    who,
    by: format.number(by, { signDisplay: "always" }),
    euros: euros(by, "signed"),
    part: "part" in effect ? t(`parts.${effect.part}`) : "",
    action: "action" in effect ? effect.action : "",
  });
  return <Tag tone={toneOf(effect)}>{words}</Tag>;
}

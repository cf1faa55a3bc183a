import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import type { SceneView } from "@/lib/career/rules/scenes/view";
import { EffectTag, Tag } from "./effect-tag";

interface AnswersProps {
  scene: SceneView;
  line: (key: string) => string;
  /** The answer that is on its way. */
  sent: string | undefined;
  onAnswer: (choice: string) => void;
}

export function Answers({ scene, line, sent, onAnswer }: AnswersProps): ReactNode {
  const t = useTranslations("scene");
  return (
    <div role="group" aria-label={t("answer")} className="flex flex-col gap-2.5">
      {scene.choices.map(({ id, isGamble, terms }) => (
        <button
          key={id}
          type="button"
          aria-disabled={sent !== undefined}
          onClick={() => sent === undefined && onAnswer(id)}
          className={clsx(
            "flex min-h-11 items-center gap-3 rounded-sm border-2 border-edge bg-card px-3 py-1.5",
            "text-left shadow-key hover:bg-ochre-soft active:shadow-none",
          )}
        >
          <Icon name={sent === id ? "ball" : "play"} className={sent === id ? "animate-bounce-ball" : "text-clay"} />
          <span className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1">
            <span className="grow font-extrabold">{id === "end" ? t("end") : line(`${id}.choice`)}</span>{" "}
            {isGamble && <Tag tone="ochre">{t("gamble")}</Tag>}
            {terms.map((effect, index) => (
              <EffectTag key={index} effect={effect} actors={scene.actors} />
            ))}
          </span>
        </button>
      ))}
    </div>
  );
}

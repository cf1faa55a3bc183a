import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CAST, isRole, type Speaker } from "@/lib/career/rules/scenes/cast";
import type { SceneView } from "@/lib/career/rules/scenes/view";
import type { Kit } from "@/lib/clubs/rules/kit";
import { EffectTag } from "./effect-tag";
import { Face } from "./stage";

interface ScriptProps {
  scene: SceneView;
  kit: Kit;
  line: (key: string) => string;
}

function Speech({
  speaker,
  text,
  scene,
  kit,
}: Omit<ScriptProps, "line"> & { speaker: Speaker; text: string }): ReactNode {
  const t = useTranslations("scene.cast");
  if (speaker === "narrator") return <p className="border-l-4 pl-3 text-muted sm:text-lg">{text}</p>;
  return (
    <div className="flex items-start gap-3">
      <Face
        speaker={speaker}
        scene={scene}
        kit={kit}
        className="mt-1 box-content rounded-xs border-2 border-edge bg-sea-soft"
      />
      <div className="min-w-0">
        <p className="text-sm text-muted">
          <strong className="font-extrabold text-clay">
            {isRole(speaker) ? scene.actors[speaker]?.name : CAST[speaker]}
          </strong>
          {!isRole(speaker) && ` · ${t(speaker)}`}
        </p>
        <p className="sm:text-lg">{text}</p>
      </div>
    </div>
  );
}

/** All that has been said so far. A screen reader hears each new passage as it is added. */
export function Script({ scene, kit, line }: ScriptProps): ReactNode {
  const t = useTranslations("scene");
  return (
    <div role="log" aria-label={line("title")} className="flex flex-col gap-3">
      {scene.passages.map(({ choice, beat, say, effects }) => (
        <div key={beat} className="flex animate-arrive flex-col gap-3">
          {choice && (
            <p className="self-end rounded-md rounded-br-none border-2 border-ochre/40 bg-ochre-soft px-3 py-1.5 font-bold">
              <span className="sr-only">{t("you")}: </span>
              {line(`${choice}.choice`)}
            </p>
          )}
          {say.map((speaker, index) => (
            <Speech key={index} speaker={speaker} text={line(`${beat}.${index}`)} scene={scene} kit={kit} />
          ))}
          {effects.length > 0 && (
            <p className="flex flex-wrap items-center gap-1.5">
              <span className="eyebrow text-muted">{t("outcome")}</span>
              {effects.map((effect, index) => (
                <EffectTag key={index} effect={effect} actors={scene.actors} />
              ))}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import type { View } from "@/lib/game/types";
import { sceneGround, type SceneGround } from "../scene/model";
import type { Scene } from "../scene/scene";
import { Stage } from "../scene/stage";
import { arrivalScript, CUES } from "./script";
import { TeamSheets } from "./team-sheets";

const PARTS = ["bus", "crowd", "stand", "lineups"] as const;
const NOBODY = [] as const;

interface ArrivalProps {
  match: View<"match.state">;
  ground: View<"ground.mine">;
  onOver: () => void;
}

type DirectorProps = Omit<ArrivalProps, "ground"> & { scene: Scene; ground: SceneGround };

function Director({ scene, ground, match, onOver }: DirectorProps): ReactNode {
  const t = useTranslations("ground.arrival");
  const [part, setPart] = useState<(typeof PARTS)[number]>("bus");
  const [play] = useState(() => arrivalScript(scene, ground, match.teams.away.kit));
  const end = useEffectEvent(onOver);
  useEffect(() => {
    // With reduced motion it is only the line-ups, over the stand.
    const from = matchMedia("(prefers-reduced-motion: reduce)").matches ? CUES.lineups : CUES.bus;
    let began: number | undefined;
    let request = requestAnimationFrame(function frame(time) {
      began ??= time;
      const seconds = from + (time - began) / 1000;
      if (seconds >= CUES.over) return end();
      play(seconds);
      setPart(PARTS.findLast((name) => CUES[name] <= seconds) ?? "bus");
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [play]);

  return (
    <div data-part={part}>
      {part === "lineups" ? (
        <TeamSheets match={match} />
      ) : (
        <p role="status" className="absolute inset-x-0 bottom-0 bg-night/85 px-4 py-2 text-center font-bold text-cream">
          {t(part, { visitors: match.teams.away.name })}
        </p>
      )}
    </div>
  );
}

export function Arrival({ match, ground: view, onOver }: ArrivalProps): ReactNode {
  const t = useTranslations("ground.arrival");
  const [ground] = useState(() =>
    sceneGround({ ...view, buildings: view.buildings.map((one) => ({ ...one, isPacked: one.kind === "stadium" })) }),
  );
  return (
    <>
      <PageHeader
        eyebrow={t("eyebrow")}
        title={t("title", { home: match.teams.home.name, away: match.teams.away.name })}
        actions={
          <Button variant="secondary" icon="next" onClick={onOver}>
            {t("skip")}
          </Button>
        }
      />
      <Stage
        ground={ground}
        footballers={NOBODY}
        label={t("picture")}
        className="sticker h-[max(21rem,100dvh-23.5rem)] md:h-[max(24rem,100dvh-16rem)]"
      >
        {(scene) => <Director {...{ scene, ground, match, onOver }} />}
      </Stage>
    </>
  );
}

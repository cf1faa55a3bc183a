import { useMemo, type ReactNode } from "react";
import { PixelImage, type ArtProps } from "@/components/art/pixel-image";
import { Portrait } from "@/components/art/portrait";
import { isRole, type Speaker } from "@/lib/career/rules/scenes/cast";
import type { SceneView } from "@/lib/career/rules/scenes/view";
import type { Kit } from "@/lib/clubs/rules/kit";
import { CastPortrait } from "./cast-portrait";
import { drawPlace } from "./draw-place";

const MOST_ON_STAGE = 4;

interface FaceProps extends ArtProps {
  speaker: Exclude<Speaker, "narrator">;
  scene: SceneView;
  kit: Kit;
}

export function Face({ speaker, scene, kit, ...art }: FaceProps): ReactNode {
  if (!isRole(speaker)) return <CastPortrait id={speaker} {...art} />;
  return <Portrait playerId={scene.actors[speaker]?.id ?? speaker} kit={kit} {...art} />;
}

/** The place, with everyone who has spoken or been spoken of standing in it. */
export function Stage({ scene, kit }: { scene: SceneView; kit: Kit }): ReactNode {
  const backdrop = useMemo(
    () => <PixelImage pixels={drawPlace(scene.place, kit)} scale={4} className="max-w-none max-md:h-39 max-md:w-144" />,
    [scene.place, kit],
  );
  const present = new Set([...scene.passages.flatMap(({ say }) => say), ...Object.keys(scene.actors).filter(isRole)]);
  const speakers = [...present].filter((speaker) => speaker !== "narrator").slice(0, MOST_ON_STAGE);
  return (
    <div className="relative flex justify-center overflow-hidden rounded-t-sm border-b-2 border-edge bg-night">
      {backdrop}
      <div className="absolute inset-x-0 -bottom-1 flex justify-center">
        {speakers.map((speaker) => (
          <Face
            key={speaker}
            speaker={speaker}
            scene={scene}
            kit={kit}
            scale={4}
            className="animate-arrive max-md:-mx-1.5 max-md:size-24"
          />
        ))}
      </div>
    </div>
  );
}

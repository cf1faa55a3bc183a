import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { drawBubble } from "@/components/art/ground/markers";
import type { Point } from "@/components/art/ground/sprite";
import { PixelImage } from "@/components/art/pixel-image";
import { useLateQuery } from "@/components/data/use-late-query";
import type { GroundFootballer } from "../views";
import { isNear } from "./model";
import { Pin } from "./pin";
import { type Remark, remarksOf } from "./remarks";
import type { Scene } from "./scene";

const TURN_MS = 4500;
const LETTER_WIDTH = 3.6;

export function overHead(scene: Scene, id: string): Point | undefined {
  const member = scene.squad.find(id);
  return member && { x: member.x, y: member.y - 27 };
}

function Bubble({ text }: { text: string }): ReactNode {
  return (
    <div className="relative animate-arrive">
      <PixelImage pixels={drawBubble(Math.ceil(text.length * LETTER_WIDTH) + 8, 11).pixels} scale={2} />
      <span className="absolute inset-x-0 top-0.5 text-center font-display text-sm leading-5.5 whitespace-nowrap text-night">
        {text}
      </span>
    </div>
  );
}

/** One footballer in view at a time says something that is true of him. */
export function Bubbles({ scene, squad }: { scene: Scene; squad: readonly GroundFootballer[] }): ReactNode {
  const t = useTranslations("map.remarks");
  const [lineup, sheets] = [useLateQuery("squad.tactics"), useLateQuery("squad.players")];
  const books = useLateQuery("books.overview");
  const [said, setSaid] = useState<{ id: string; remark: Remark }>();

  const speak = useEffectEvent(() => {
    const pick = <Item,>(items: readonly Item[]): Item | undefined => items[Math.floor(Math.random() * items.length)];
    const isSeen = ({ id }: GroundFootballer): boolean => {
      const head = overHead(scene, id);
      return head !== undefined && id !== said?.id && isNear(scene.camera.frame, head, -70 / scene.camera.zoom);
    };
    const speaker = pick(squad.filter(isSeen));
    const sheet = sheets?.players.find(({ id }) => id === speaker?.id);
    const fees = books?.fees.find(({ playerId }) => playerId === speaker?.id);
    const remark = speaker && pick(remarksOf(speaker, { sheet, lineup, fees, isRaining: scene.weather.rain > 0 }));
    setSaid(speaker && remark && { id: speaker.id, remark });
  });
  useEffect(() => {
    const timer = setInterval(() => speak(), TURN_MS);
    return () => clearInterval(timer);
  }, []);

  if (!said) return null;
  return (
    <Pin key={said.id} aria-hidden scene={scene} at={() => overHead(scene, said.id)}>
      <Bubble text={t(said.remark)} />
    </Pin>
  );
}

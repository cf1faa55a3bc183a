import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { SceneScreen } from "@/components/scenes/scene-screen";
import en from "@/messages/en/stories.json";
import es from "@/messages/es/stories.json";

export const generateMetadata = titled("scene.title");

export default async function ScenePage(): Promise<ReactNode> {
  await requireClub("/club/scene");
  return (
    <Prefetch queries={["scene.current"]}>
      <SceneScreen stories={{ en, es }[await getLocale()]} club={await load("club.mine")} />
    </Prefetch>
  );
}

import { createTranslator, useLocale, type AbstractIntlMessages } from "next-intl";
import { ROLES } from "@/lib/career/rules/scenes/cast";
import type { SceneView } from "@/lib/career/rules/scenes/view";
import type { View } from "@/lib/game/types";

/** One language's stories.json. Only the scene's page is sent it. */
export type Stories = AbstractIntlMessages;

/** The keys come from the graph, so it is the catalogue's test that checks them, not the compiler. */
type Translate = (key: string, values: object) => string;

/** The words of one scene, by key ("title", "start.0"), with its names and figures filled in. */
export function useLines(stories: Stories, scene: SceneView, club: View<"club.mine">): (key: string) => string {
  const translate = createTranslator({ locale: useLocale(), messages: stories }) as unknown as Translate;
  const names = Object.fromEntries(ROLES.map((role) => [role, scene.actors[role]?.name ?? ""]));
  const values = { ...scene.details, ...names, club: club.name, coach: club.managerName };
  return (key) => translate(`${scene.sceneId}.${key}`, values);
}

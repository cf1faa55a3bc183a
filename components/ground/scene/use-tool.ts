import { useLayoutEffect } from "react";
import type { Tool } from "./gestures";
import type { Scene } from "./scene";

/** Hands the scene's gestures to a component for as long as it is there, even in the middle of a drag. */
export function useTool(scene: Scene, tool: Tool): void {
  useLayoutEffect(() => scene.takeUp(tool));
}

import { BOARD_SCENES } from "./stories/board";
import { DRESSING_ROOM_SCENES } from "./stories/dressing-room";
import { MATCHDAY_SCENES } from "./stories/matchday";
import { MONEY_SCENES } from "./stories/money";
import { OPENING_SCENES } from "./stories/opening";
import { PROMISES_SCENES } from "./stories/promises";

/** Scenes due at the same moment come in this order. Their words are in messages/<language>/stories.json. */
export const SCENES = {
  ...MATCHDAY_SCENES,
  ...OPENING_SCENES,
  ...BOARD_SCENES,
  ...PROMISES_SCENES,
  ...MONEY_SCENES,
  ...DRESSING_ROOM_SCENES,
};

export type SceneId = keyof typeof SCENES;
export const SCENE_IDS = Object.keys(SCENES) as SceneId[];

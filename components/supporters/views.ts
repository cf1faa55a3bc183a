import { useGameQuery } from "@/components/data/use-game-query";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { View } from "@/lib/game/types";

export type Camp = View<"supporters.mine">;

/** One's own supporters wear the club's colours. */
export const useOwnKit = (): Kit | undefined => useGameQuery("club.mine").data?.kit;

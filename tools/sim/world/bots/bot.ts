import type { Agent } from "@/lib/computer-clubs";
import { groundNow, type Ground } from "@/lib/ground";
import type { Random } from "@/lib/platform/rules/random";
import type { Style } from "./styles";

/** A person's club at one sitting. It acts only by commands, but reads rows where a person would read a page. */
export interface Bot extends Agent {
  readonly number: number;
  readonly style: Style;
  readonly random: Random;
  readonly isMorning: boolean;
  readonly allianceId: string | undefined;
  readonly isJarl: boolean;
  readonly satelliteIds: readonly string[];
}

export const look = ({ context, clubId }: Bot, groundId = clubId): Promise<Ground> => groundNow(context, groundId);

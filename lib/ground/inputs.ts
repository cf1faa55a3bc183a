import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { amountInput, idInput, type Subject } from "@/lib/platform";
import { BUILDING_KINDS } from "./rules/buildings";
import { groundSubject } from "./store";

export const kindInput = z.enum(BUILDING_KINDS);

/** Wider than the grid, so that a building off its edge is refused as that. */
const coordinate = amountInput({ min: -1000, max: 1000 });
/** Names one of the caller's grounds. Without it, the home ground is meant. */
export const groundInput = z.object({ groundId: idInput.optional() });
export const placedInput = groundInput.extend({ kind: kindInput, x: coordinate, y: coordinate });

export const ownGround = ({ clubId }: { clubId: string }): Subject[] => [clubSubject(clubId)];

export const chosenGround = (
  { clubId }: { clubId: string },
  { groundId = clubId }: { groundId?: string },
): Subject[] => [...new Set([clubSubject(clubId), groundSubject(groundId)])];

import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { amountInput, type Subject } from "@/lib/platform";
import { BUILDING_KINDS } from "./rules/buildings";

export const kindInput = z.enum(BUILDING_KINDS);

/** Wider than the grid, so that a building off its edge is refused as that. */
const coordinate = amountInput({ min: -1000, max: 1000 });
export const placedInput = z.object({ kind: kindInput, x: coordinate, y: coordinate });

export const ownGround = ({ clubId }: { clubId: string }): Subject[] => [clubSubject(clubId)];

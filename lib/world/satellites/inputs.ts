import { z } from "zod";
import { amountInput, lineInput } from "@/lib/platform";
import { MAP_RADIUS } from "../rules/map/balance";
import { NAME_LENGTH } from "../rules/satellites/balance";

const coordinate = amountInput({ min: -MAP_RADIUS, max: MAP_RADIUS });

export const cellInput = z.object({ x: coordinate, y: coordinate });
export const nameInput = lineInput(NAME_LENGTH);
export const departureOutput = z.object({ marchId: z.string(), arrivesAt: z.number() });

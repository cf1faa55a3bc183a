import { z } from "zod";
import { amountInput } from "@/lib/platform";
import { MAP_RADIUS } from "../rules/map/balance";

const coordinate = amountInput({ min: -MAP_RADIUS, max: MAP_RADIUS });

export const cellInput = z.object({ x: coordinate, y: coordinate });

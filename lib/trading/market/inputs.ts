import { z } from "zod";
import { amountInput } from "@/lib/platform";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { MAX_AMOUNT } from "../rules/market/balance";

export const resourceInput = z.enum(RESOURCES);
export const tradedAmount = amountInput({ min: 1, max: MAX_AMOUNT });
export const shownAmount = amountInput({ min: 0, max: MAX_AMOUNT });
export const exchanged = z.object({ received: z.int(), paid: z.int() });

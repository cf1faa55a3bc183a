import { z } from "zod";
import { amountInput, type Subject } from "@/lib/platform";
import { groundSubject } from "@/lib/ground";
import { MAX_OF_A_KIND } from "../rules/supporters/balance";
import { SUPPORTER_KINDS } from "../rules/supporters/troops";

export const kindInput = z.enum(SUPPORTER_KINDS);

/** Counts by kind. A kind that is left out counts as none. */
export const troopsInput = z.partialRecord(kindInput, amountInput({ min: 0, max: MAX_OF_A_KIND }));

export function thatGround({ clubId }: { clubId: string }, { groundId }: { groundId?: string | undefined }): Subject[] {
  return [groundSubject(groundId ?? clubId)];
}

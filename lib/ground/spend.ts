import { transfer, type Context, type Holding } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { settle } from "./ground";
import { NO_STOCK } from "./rules/stock";
import { shortage } from "./rules/works";
import { refreshGround, storeOf } from "./store";
import { uphold } from "./uphold";

interface Payment {
  readonly amounts: Partial<Stock>;
  /** A key of `ground.reasons` in the messages. */
  readonly reason: string;
}

/** Pays from a ground's store, or refuses with what is missing. The caller holds that ground's lock. */
export async function spend(
  context: Context,
  groundId: string,
  { to, amounts, reason }: Payment & { readonly to: Holding | `sink:${string}` },
): Promise<void> {
  const { stock, clubId } = await settle(context, groundId);
  uphold(shortage({ ...NO_STOCK, ...amounts }, stock));
  await transfer(context, { from: storeOf(groundId), to, amounts, reason });
  refreshGround(context, clubId);
}

/** Pays into a ground's store in full, as prizes are, even past its room. The caller holds that ground's lock. */
export async function deposit(
  context: Context,
  groundId: string,
  { from, amounts, reason }: Payment & { readonly from: Holding | `source:${string}` },
): Promise<void> {
  const { clubId } = await settle(context, groundId);
  await transfer(context, { from, to: storeOf(groundId), amounts, reason });
  refreshGround(context, clubId);
}

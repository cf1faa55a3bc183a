import type { Holding } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { Ground } from "./read";
import { storeOf, tillOf } from "./store";

export type Pocket = readonly [account: Holding, held: Stock];

/** Where a collector of debts looks at a settled ground: the store, and then the takings left uncollected. */
export function pocketsOf({ id, stock, buildings }: Ground): Pocket[] {
  return [[storeOf(id), stock], ...buildings.map(({ kind, takings }): Pocket => [tillOf(id, kind), takings])];
}

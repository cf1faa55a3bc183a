import type { HappinessPart } from "@/lib/squad/rules/life";
import type { FeeAction } from "../books/balance";
import type { PromiseKind } from "./balance";
import type { Role } from "./cast";

type Who = Role | "squad";

export type Effect =
  | { readonly type: "mood"; readonly who: Who; readonly by: number; readonly part: HappinessPart }
  | { readonly type: "authority" | "fatigue"; readonly who: Who; readonly by: number }
  | { readonly type: "away" | "compensate"; readonly who: Role }
  | { readonly type: "board" | "money" | "grant"; readonly by: number }
  | { readonly type: "fee"; readonly who: Role; readonly action: FeeAction }
  | { readonly type: "promise"; readonly kind: PromiseKind; readonly who?: Role };

export const mood = (who: Who, by: number, part: HappinessPart = "teammates"): Effect => ({
  type: "mood",
  who,
  by,
  part,
});
export const authority = (who: Who, by: number): Effect => ({ type: "authority", who, by });
export const tire = (who: Who, by: number): Effect => ({ type: "fatigue", who, by });
/** He misses the next match. */
export const away = (who: Role): Effect => ({ type: "away", who });
/** His compensation is paid from the sporting budget from now on. */
export const compensate = (who: Role): Effect => ({ type: "compensate", who });
export const board = (by: number): Effect => ({ type: "board", by });
/** Into or out of the club's finances. */
export const money = (by: number): Effect => ({ type: "money", by });
/** On top of the monthly grant, until the summer. */
export const grant = (by: number): Effect => ({ type: "grant", by });
export const fee = (action: FeeAction, who: Role): Effect => ({ type: "fee", who, action });
export const promise = (kind: PromiseKind, who?: Role): Effect => ({ type: "promise", kind, who });

import { because, lineInput } from "@/lib/platform";
import { ALLIANCE_TAG } from "./rules/balance";

export const tagInput = lineInput(ALLIANCE_TAG).refine(
  (tag) => /^[\p{L}\p{Nd}]+$/u.test(tag),
  because("alliance.badTag"),
);

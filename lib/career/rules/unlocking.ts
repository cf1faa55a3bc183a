import { clamp } from "@/lib/platform/rules/numbers";
import { MOST_BANKED_WEEKS } from "./balance";

/** Weeks accrue from the instant `since`, one every `period` milliseconds. One instant is all that is stored. */
export interface WeekBank {
  readonly since: number;
  readonly period: number;
}

export function bankedWeeks({ since, period }: WeekBank, now: number): number {
  return clamp(Math.floor((now - since) / period), 0, MOST_BANKED_WEEKS);
}

/** The new `since` once a week is spent. Time spent with a full bank earns nothing. */
export function spendWeek({ since, period }: WeekBank, now: number): number {
  return Math.max(since, now - MOST_BANKED_WEEKS * period) + period;
}

export function nextUnlockAt(bank: WeekBank, now: number): number | null {
  const banked = bankedWeeks(bank, now);
  return banked === MOST_BANKED_WEEKS ? null : bank.since + (banked + 1) * bank.period;
}

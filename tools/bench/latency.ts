/** The median, the 95th and 99th percentiles (by nearest rank) and the worst of some times, to a tenth. */
export function latencies(times: readonly number[]): Record<"p50Ms" | "p95Ms" | "p99Ms" | "maxMs", number> {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): number => Math.round((sorted[Math.ceil(share * sorted.length) - 1] ?? NaN) * 10) / 10;
  return { p50Ms: at(0.5), p95Ms: at(0.95), p99Ms: at(0.99), maxMs: at(1) };
}

import type { Dossier } from "@/lib/fair-play/rules/scoring/dossier";
import { KEPT } from "./balance";
import type { Evidence } from "./evidence";

function visitsOf(dossiers: readonly Dossier[]): Evidence["visits"] {
  return dossiers.slice(0, KEPT.timelines).flatMap(({ id, visits }) =>
    visits.slice(-KEPT.visitsEach).map(({ start, end, device }) => ({
      accountId: id,
      start,
      end,
      isShared: dossiers.some((other) => other.id !== id && other.tallies.device.byValue.has(device ?? "")),
    })),
  );
}

function transfersOf(dossiers: readonly Dossier[]): Evidence["transfers"] {
  const ids = new Set(dossiers.map(({ id }) => id));
  const flows = new Map<string, Evidence["transfers"][number]>();
  for (const { id, dealings } of dossiers) {
    for (const { fromId, toId, kind, amount, at } of dealings) {
      if (fromId !== id || !ids.has(toId)) continue;
      const key = `${fromId} ${toId} ${kind}`;
      const flow = flows.get(key) ?? { fromId, toId, kind, count: 0, amount: 0, firstAt: at, times: [] };
      const times = [...flow.times, at].slice(-KEPT.timesEach);
      flows.set(key, { ...flow, count: flow.count + 1, amount: flow.amount + amount, times });
    }
  }
  return [...flows.values()].sort((one, other) => other.amount - one.amount);
}

/** The visits and transfers of a cluster. Those of an account that has no dossier any more stay as they were. */
export function traceCluster(
  accountIds: readonly string[],
  dossiers: ReadonlyMap<string, Dossier>,
  earlier: readonly Evidence[],
): Pick<Evidence, "visits" | "transfers"> {
  const present = accountIds.flatMap((id) => dossiers.get(id) ?? []);
  const isGone = (id: string): boolean => accountIds.includes(id) && !dossiers.has(id);
  const [visits, transfers] = [earlier.flatMap((old) => old.visits), earlier.flatMap((old) => old.transfers)];
  return {
    visits: [...visitsOf(present), ...visits.filter(({ accountId }) => isGone(accountId))],
    transfers: [...transfersOf(present), ...transfers.filter(({ fromId, toId }) => isGone(fromId) || isGone(toId))],
  };
}

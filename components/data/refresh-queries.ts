import type { QueryClient, QueryFilters } from "@tanstack/react-query";

/** It says which rooms of the alliance a page may show, and so what else it may ask for. */
const GATE = "alliance.mine";

async function refetch(client: QueryClient, filters: QueryFilters, refetchType?: "all"): Promise<void> {
  // A first fetch that is under way may have been answered before the change, and invalidating alone would keep it.
  await client.cancelQueries(filters);
  await client.invalidateQueries({ ...filters, refetchType });
}

/** Waits until the gate has its latest answer, which may be another refresh's, and the page has been drawn from it. */
async function gateSettled(client: QueryClient): Promise<void> {
  do {
    await client.refetchQueries({ queryKey: [GATE], fetchStatus: "fetching" }, { cancelRefetch: false });
    await new Promise((resolve) => setTimeout(resolve));
  } while (client.isFetching({ queryKey: [GATE] }) > 0);
}

/**
 * Fetches again each query that `names` lists, by its own name or its feature's, or with no list every query. The
 * alliance's wait for the gate, so that someone who has just lost a rank or an alliance asks for nothing forbidden.
 */
export async function refreshQueries(client: QueryClient, names?: readonly string[]): Promise<void> {
  const listed = (name: string): boolean => names?.some((one) => name === one || name.startsWith(`${one}.`)) ?? true;
  const among = (keep: (name: string) => boolean): QueryFilters => ({
    predicate: ({ queryKey: [name] }) => listed(String(name)) && keep(String(name)),
  });
  const behindGate = (name: string): boolean => name.startsWith("alliance.") && name !== GATE;

  async function throughGate(): Promise<void> {
    // Even while no page shows it, or the next one to open would start from the rank that was lost.
    if (listed(GATE)) await refetch(client, { queryKey: [GATE] }, "all");
    await gateSettled(client);
    await refetch(client, among(behindGate));
  }

  await Promise.all([
    throughGate(),
    refetch(
      client,
      among((name) => !name.startsWith("alliance.")),
    ),
  ]);
}

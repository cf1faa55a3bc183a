import type { QueryClient } from "@tanstack/react-query";

/** Fetches again each query that `names` lists, by its own name or its feature's. */
export async function refreshQueries(client: QueryClient, names: readonly string[]): Promise<void> {
  const predicate = ({ queryKey: [name] }: { queryKey: readonly unknown[] }): boolean =>
    names.some((listed) => name === listed || String(name).startsWith(`${listed}.`));
  // A first fetch that is under way may have been answered before the change, and invalidating alone would keep it.
  await client.cancelQueries({ predicate });
  await client.invalidateQueries({ predicate });
}

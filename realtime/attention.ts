import { z } from "zod";

export const showingInput = z.object({ features: z.array(z.string().max(40)).max(100) });

/** Which features a socket's page shows. News for everyone about the others is held back until it shows them. */
export class Attention {
  /** A client that never says hears everything. */
  private features: readonly string[] | undefined;
  private readonly heldBack = new Set<string>();

  /** Whether to tell it now that these queries have changed. If not, they are kept for `show`. */
  wants(queries: readonly string[]): boolean {
    if (queries.some((query) => this.isShown(query))) return true;
    for (const query of queries) this.heldBack.add(query);
    return false;
  }

  /** Gives the queries that changed while these features were out of sight. */
  show(features: readonly string[]): string[] {
    this.features = features;
    return [...this.heldBack].filter((query) => this.isShown(query) && this.heldBack.delete(query));
  }

  private isShown(query: string): boolean {
    return this.features?.some((feature) => query === feature || query.startsWith(`${feature}.`)) ?? true;
  }
}

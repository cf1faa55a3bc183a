/** A socket event that the server sends. */
export interface News<Name extends string, Payload> {
  readonly name: Name;
  /** Never set: it only carries the type. */
  readonly payload?: Payload;
}

/** `defineNews("table.changed").carrying<TableView>()` */
export function defineNews<const Name extends string>(name: Name): { carrying<Payload>(): News<Name, Payload> } {
  return { carrying: () => ({ name }) };
}

/** The listener that every open tab is, for news that anyone may hear. */
export const EVERYONE = "everyone";

/** Has browsers fetch again: each entry is a query's name, or a feature's for all of its queries. */
export const refresh = defineNews("refresh").carrying<{ queries: readonly string[] }>();

/** Sent to an account whose standing changed, so that the sidecar checks its sockets again. */
export const sessionChanged = defineNews("session.changed").carrying<Record<string, never>>();

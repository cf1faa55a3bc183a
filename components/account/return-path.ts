const HERE = "http://here.invalid";

/** Where to go after signing in: a path on this site, or nothing. */
export function returnPath(asked: string | string[] | undefined): string | undefined {
  if (typeof asked !== "string" || !asked.startsWith("/") || !URL.canParse(asked, HERE)) return undefined;
  // Parsed as a browser would: backslashes, tabs and dot segments can all turn a path into another host.
  const { origin, pathname, search } = new URL(asked, HERE);
  return origin === HERE && !pathname.startsWith("//") ? pathname + search : undefined;
}

/** A step on the way in that remembers where one was going. */
export function onTheWayTo(step: "/sign-in" | "/sign-up" | "/found", next: string | undefined): string {
  return next ? `${step}?${new URLSearchParams({ next })}` : step;
}

/** The `before` of the page after this one, if there is one. `rows` were read with one more than a page holds. */
export function olderThan<Id>(page: readonly { readonly id: Id }[], rows: readonly unknown[]): Id | null {
  return rows.length > page.length ? (page.at(-1)?.id ?? null) : null;
}

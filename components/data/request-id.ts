/** Not `crypto.randomUUID`, which a browser withholds from a game served over plain HTTP on a home network. */
export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");
}

/** `crypto.randomUUID` would do, but a page served over plain HTTP does not have it. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}

/**
 * Names one element for as long as it lives: its document's id, and its handle in that document. A document's id is
 * random and its handles are never used twice, so a reference cannot come to mean another element. Logs store this form.
 */
export type ElementRef = `${string}/${number}`;

export function elementRef(documentId: string, handle: number): ElementRef {
  return `${documentId}/${handle}`;
}

/** The element's handle, or undefined if the reference belongs to another document. */
export function handleIn(documentId: string, ref: ElementRef): number | undefined {
  const handle = Number(ref.slice(documentId.length + 1));
  return ref === elementRef(documentId, handle) ? handle : undefined;
}

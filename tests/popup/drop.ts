import type { View } from "../support/view.ts";

/** Drops a file on the page's drop zone, once that is there. */
export async function dropFile(page: View, name: string, content: string | Buffer): Promise<void> {
  await page.pointOf(".drop");
  await page.evaluate(
    (name, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.querySelector(".drop")?.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    name,
    [...Buffer.from(content)],
  );
}

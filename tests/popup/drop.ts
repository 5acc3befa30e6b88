import type { View } from "../support/view.ts";

/** Drops a text file on the page's drop zone, once that is there. */
export async function dropFile(page: View, name: string, text: string): Promise<void> {
  await page.pointOf(".drop");
  await page.evaluate(
    (name, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.querySelector(".drop")?.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    name,
    text,
  );
}

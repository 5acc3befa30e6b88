import type { View } from "../support/view.ts";

export const FIXTURE = "tests/fixtures/export-0.1.0.json";

/** Does what the system's file picker would, which no test can open. */
export async function chooseFile(page: View, content: string): Promise<void> {
  await page.until((content) => {
    const input = document.querySelector<HTMLInputElement>("input[type=file]");
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "tabhand.json"));
    return input && Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"));
  }, content);
}

/** Presses a button that saves a file, and gives the file's text in place of the download. */
export async function savedBy(page: View, name: string): Promise<string> {
  await page.evaluate(() => {
    Reflect.deleteProperty(window, "saved");
    HTMLAnchorElement.prototype.click = function () {
      void fetch(this.href).then(async (file) => Object.assign(window, { saved: await file.text() }));
    };
  });
  await page.click({ name });
  return page.until<string>("window.saved");
}

import browser from "webextension-polyfill";

/**
 * The optional kinds of data that Firefox's user lets Tabhand send. They can be withdrawn at any time in the add-ons
 * manager. https://extensionworkshop.com/documentation/develop/firefox-builtin-data-consent/
 */
export class DataConsent {
  #granted: string[] = [];

  async load(): Promise<void> {
    if (__BROWSER__ !== "firefox") return;
    browser.permissions.onAdded.addListener(this.#read);
    browser.permissions.onRemoved.addListener(this.#read);
    await this.#read();
  }

  /** Chrome has no such switches. There, the first run's notice and the settings ask. */
  allows(kind: "locationInfo" | "technicalAndInteraction"): boolean {
    return __BROWSER__ !== "firefox" || this.#granted.includes(kind);
  }

  readonly #read = async (): Promise<void> => {
    const all = (await browser.permissions.getAll()) as { data_collection?: string[] };
    this.#granted = all.data_collection ?? [];
  };
}

import { browserName, type Session } from "../support/session.ts";
import type { View } from "../support/view.ts";

interface Subject {
  address: string;
  width: number;
  height: number;
  taller: boolean;
}

/** A whole document, as a PNG in base64: a tab's, or that of a popup or a panel. */
export async function pictureOf(session: Session, view: View): Promise<string> {
  const subject = await view.evaluate(() => ({
    address: location.href,
    width: window.innerWidth,
    height: Math.max(window.innerHeight, document.body.scrollHeight),
    taller: document.body.scrollHeight > window.innerHeight,
  }));
  return (browserName === "chrome" ? inChrome : inFirefox)(session, subject);
}

async function inChrome({ browser, remote }: Session, { address, width, height, taller }: Subject): Promise<string> {
  const { connection } = browser.driver;
  const handle = await remote.find(address);
  // A capture beyond the viewport would leave sticky bars in the middle of the picture, so the viewport grows instead.
  const metrics = { width, height, deviceScaleFactor: 0, mobile: false };
  if (taller) await connection.send("Emulation.setDeviceMetricsOverride", metrics, handle);
  const clip = { x: 0, y: 0, width, height, scale: 1 };
  const { data } = await connection.send<{ data: string }>("Page.captureScreenshot", { clip }, handle);
  if (taller) await connection.send("Emulation.clearDeviceMetricsOverride", {}, handle);
  return data;
}

/** The protocol can't see a popup, but the browser's own window can draw any document that it holds. */
async function inFirefox({ browser: { driver } }: Session, { address, width, height }: Subject): Promise<string> {
  const { contexts } = await driver.connection.send<{ contexts: { context: string; url: string }[] }>(
    "browsingContext.getTree",
    { "moz:scope": "chrome" },
  );
  const script = `(async () => {
    const shown = (window) => [...window.document.querySelectorAll("browser:not(.webextension-preload-browser)")]
      .flatMap((each) => [each, ...(each.contentWindow?.isChromeWindow ? shown(each.contentWindow) : [])]);
    const { browsingContext } = [...Services.wm.getEnumerator("navigator:browser")].flatMap(shown)
      .findLast(({ currentURI }) => currentURI?.spec === ${JSON.stringify(address)});
    const area = new DOMRect(0, 0, ${width}, ${height});
    const image = await browsingContext.currentWindowGlobal.drawSnapshot(area, devicePixelRatio, "white");
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL().split(",")[1];
  })()`;
  return driver.evaluate(contexts.find(({ url }) => url.endsWith("/browser.xhtml"))?.context as string, script);
}

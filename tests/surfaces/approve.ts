import { browserName } from "../support/index.ts";

/** A real click on Approve: in the page where the browser vouches for it, and else by way of the toolbar popup. */
export async function approve(tabhand, popup) {
  if (browserName === "chrome") return popup.click({ name: "Approve" });
  await popup.click({ name: "Review in toolbar" });
  await (await tabhand.popup()).click({ name: "Approve" });
}

// A page on which doing anything twice shows at the server.
import { click, type Item, keypress, typeText } from "../support/index.ts";
import type { Site } from "../support/site.ts";

export const [ADD, ORDER] = [click(50, 50), click(50, 250)];
const NOTE = click(50, 150);
export const WRITE: Item[] = [NOTE, typeText("Gift"), keypress("TAB")];

export function shopPage(site: Site): string {
  site.route("/add", "");
  site.page("<title>Thank you</title>", "/orders");
  return site.page(`<style>button, input { display: block; box-sizing: border-box; width: 200px; height: 100px }</style>
    <button onclick="fetch('/add', { method: 'POST' })">Add to basket</button>
    <form method="post" action="/orders"><input name="note" aria-label="Note"><button>Place order</button></form>`);
}

export function postsTo(site: Site, path: string): string[] {
  return site.requests.filter((each) => each.method === "POST" && each.path === path).map(({ body }) => body);
}

import { Hono } from "hono";
import { z } from "../../src/base/zod.ts";
import { EMPTY_DRAFT, Receipt, readForm } from "../form.tsx";
import { euros, page } from "../layout.tsx";
import { CartPage, Checkout } from "./cart.tsx";
import { Catalogue } from "./catalogue.tsx";
import { type Cart, DELIVERIES, PRODUCTS, totalOf } from "./products.ts";

const FIRST_ORDER = 1001;

const Order = z.object({
  name: z.string().trim().min(1, "Say who it is for."),
  address: z.string().trim().min(1, "Say where it should go."),
  delivery: z.enum(["Standard", "Express"]),
});

export function shop(): Hono {
  const cart: Cart = new Map();
  const orders: Record<string, string>[] = [];
  return new Hono()
    .get("/", (context) => page(context, "Shop", <Catalogue cart={cart} query={context.req.query()} />))
    .get("/cart", (context) => page(context, "Your cart", <CartPage cart={cart} />))
    .post("/cart/:id/:change", (context) => {
      const { id, change } = context.req.param();
      const product = PRODUCTS.find((each) => each.id === id);
      if (!product) return context.notFound();
      const count = (cart.get(product) ?? 0) + (change === "less" ? -1 : 1);
      if (count > 0) cart.set(product, count);
      else cart.delete(product);
      return context.redirect(change === "add" ? (context.req.header("referer") ?? "/shop") : "/shop/cart", 303);
    })
    .use("/checkout", async (context, next) => (cart.size ? next() : context.redirect("/shop/cart", 303)))
    .get("/checkout", (context) => page(context, "Checkout", <Checkout cart={cart} draft={EMPTY_DRAFT} />))
    .post("/checkout", async (context) => {
      const { data, ...draft } = await readForm(context.req.raw, Order);
      if (!data) return page(context, "Checkout", <Checkout cart={cart} draft={draft} />);
      orders.push({
        Items: [...cart].map(([{ name }, count]) => `${count} × ${name}`).join(", "),
        "Deliver to": `${data.name}, ${data.address}`,
        Delivery: data.delivery,
        Total: euros(totalOf(cart) + DELIVERIES[data.delivery]),
      });
      cart.clear();
      return context.redirect(`/shop/orders/${FIRST_ORDER + orders.length - 1}`, 303);
    })
    .get("/orders/:number", (context) => {
      const number = Number(context.req.param("number"));
      const rows = orders[number - FIRST_ORDER];
      const title = `Order ${number} is placed`;
      return rows ? page(context, title, <Receipt title={title} rows={rows} />) : context.notFound();
    });
}

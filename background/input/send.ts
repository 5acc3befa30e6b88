import { DocumentGone } from "../page/frame.ts";
import type { Route } from "../page/page.ts";
import type { InputContext } from "./context.ts";

/** Runs the last checks before a mouse press. */
export async function clearToPress(route: Route, context: InputContext): Promise<void> {
  await context.beforePress(route);
  context.signal.throwIfAborted();
}

/** Runs the last checks before keys, and returns the route to the frame that has the focus. */
export async function clearToType(context: InputContext): Promise<Route> {
  const route = await context.beforeKeys();
  context.signal.throwIfAborted();
  return route;
}

/** Input that makes its page navigate gets no reply. It has done its work, and is never sent again. */
export async function unlessGone<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof DocumentGone) return undefined;
    throw error;
  }
}

import type { SiteRequest } from "../../src/schema/site-request.ts";
import type { Call } from "../../src/schema/turn.ts";
import type { ServerReply } from "../../src/schema/write.ts";
import type { FakeComputer } from "./fake-computer.ts";
import { actionsCall, FakeRun } from "./fake-run.ts";

type Setup = ConstructorParameters<typeof FakeRun>[1] & { request?: Partial<SiteRequest>; reply?: ServerReply };

/** A run on a page whose "Apply" sends a write, though its words give no reason to ask. */
export function fakeDesk({ request, reply, ...setup }: Setup = {}): FakeRun & { press(...names: string[]): Call[] } {
  const onPress = (computer: FakeComputer): unknown =>
    computer.request({ url: "/cases/7", fields: [["status", "closed"]], ...request }, reply);
  const controls = [{ name: "Apply", onPress }, { name: "Show more" }];
  const fake = new FakeRun({ url: "https://desk.test/cases", controls }, setup);
  return Object.assign(fake, { press: (...names: string[]) => [actionsCall(names.map((name) => fake.click(name)))] });
}

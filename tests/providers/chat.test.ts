import { expect } from "vitest";
import { test } from "../support/index.ts";

const MODELS = [{ id: "tiny-1", name: "Tiny", pricing: { prompt: "0.000001", completion: "0.000004" } }];

/** A server whose model takes no images, clicks the first reference that it is given, and then answers. */
function serveBlindModel(site) {
  const json = (response, status, body) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  site.route("/v1/models", (_, response) => json(response, 200, { data: MODELS }));
  site.route("/v1/chat/completions", ({ body }, response) => {
    if (body.includes('"image_url"'))
      return json(response, 400, { error: { message: "image input is not supported" } });
    const call = { id: "c1", function: { name: "act", arguments: '{"actions":[{"type":"click","ref":"e1"}]}' } };
    const delta = body.includes('"tool_call_id"') ? { content: "It is shown." } : { tool_calls: [call] };
    const chunk = JSON.stringify({ choices: [{ delta, finish_reason: "stop" }] });
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  });
}

function choose(name, value) {
  const list = document.querySelector(`select[name=${name}]`);
  list.value = value;
  list.dispatchEvent(new Event("change", { bubbles: true }));
}

test("a first run picks a model from the server's list, finds that it takes no images, and works from text", async ({
  tabhand,
  site,
  otherSite,
}) => {
  serveBlindModel(otherSite);
  await tabhand.send("setKey", { provider: "openai", key: "" });
  const tab = await tabhand.open(site.page(`<button onclick="document.title = 'pressed'">Show more</button>`));
  const popup = await tabhand.openPopup();
  await popup.shows("Provider");
  await popup.evaluate(choose, "provider", "chat");
  await popup.shows("Server");
  await popup.click("[name=baseUrl]");
  await popup.type(`${otherSite.origin}/v1`);
  await popup.click({ name: "List the models" });
  await popup.until(() => document.querySelector("[name=listed]")?.textContent.includes("Tiny · $1 in, $4 out"));
  await popup.evaluate(choose, "listed", "tiny-1");
  await popup.until(() => document.querySelector("[name=listing]").value.includes("tiny-1"));
  await popup.click("button[type=submit]");
  await popup.shows("The connection works");
  const { settings } = await tabhand.send("profile", {});
  expect(settings.connections.chat).toMatchObject({ model: "tiny-1", textOnly: true });
  expect(settings.prices["tiny-1"]).toMatchObject({ input: 1, output: 4 });

  const run = await tabhand.startRun(tab);
  expect(await run.ended()).toMatchObject({ status: "completed", text: "It is shown." });
  expect(await tab.evaluate(() => document.title)).toBe("pressed");
  expect((await run.state()).latest.shot).toBeUndefined();
});

import { expect } from "vitest";
import { sleep } from "../../src/base/async.ts";
import { act, click, say, test } from "../support/index.ts";

const PAGE = `<style>button { width: 100px; height: 100px }</style><button>Menu</button><output></output><script>
  const finish = () => { document.documentElement.style.background = "#00f" };
  const button = document.querySelector("button");
</script>`;

/** What a click starts. Each ends by turning the page blue. */
const EFFECTS = {
  "a timer": "setTimeout(finish, 300)",
  "an interval": "setInterval(finish, 300)",
  "a request, then another": `fetch("/slow").then(() => fetch("/slow?again")).then(finish)`,
  "a body that comes late": `fetch("/trickle").then((response) => response.text()).then(finish)`,
  "a body that is streamed": `fetch("/trickle").then(({ body }) => body.pipeTo(new WritableStream())).then(finish)`,
  XMLHttpRequest: `const request = new XMLHttpRequest(); request.open("GET", "/slow"); request.onload = finish; request.send()`,
  "a module": `import("/slow").then(finish)`,
  "an image": `Object.assign(new Image(), { onerror: finish, src: "/slow" })`,
  "an animation": "button.animate({ opacity: [1, 0.5] }, 300).finished.then(finish)",
  "animation frames": "let left = 10; const next = () => (left-- ? requestAnimationFrame(next) : finish()); next()",
  "an observer of size": `new ResizeObserver(finish).observe(button)`,
  "an observer of visibility that loads more": `new IntersectionObserver(() => fetch("/slow").then(finish)).observe(button)`,
  "a listener for scrolling": `document.body.style.height = "300vh"; onscroll = finish; scrollTo(0, 50)`,
  "a navigation": `location.href = "/blue"`,
  "a navigation after a request": `fetch("/slow").then(() => { location.href = "/blue" })`,
  "a frame": `document.body.innerHTML = '<iframe src="/blue" width="900" height="600"></iframe>'`,
};

function serve(site) {
  const script = { "content-type": "text/javascript", "cache-control": "no-store" };
  site.route("/slow", (_, response) => sleep(300).then(() => response.writeHead(200, script).end(";")));
  site.route("/trickle", async (_, response) => {
    response.writeHead(200, script).write(" ".repeat(4096));
    await sleep(300);
    response.end();
  });
  site.route("/blue", async (_, response) => {
    await sleep(300);
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><body style="background: #00f">`);
  });
  site.route("/never", () => {});
}

const isBlue = async (tabhand, image) => (await tabhand.pixels(image, { x: 500, y: 300 })).colours[0][0] < 30;

for (const [name, effect] of Object.entries(EFFECTS)) {
  test(`the screenshot waits for ${name}`, async ({ tabhand, model, site }) => {
    serve(site);
    const tab = await tabhand.open(site.page(`${PAGE}<script>button.onclick = () => { ${effect} }</script>`));
    model.script(act(click(50, 50)), say("Done."));
    await (await tabhand.startRun(tab)).ended();
    expect(await isBlue(tabhand, model.requests[1].screenshot)).toBe(true);
  });
}

test("the screenshot waits for a canvas that a running loop draws", async ({ tabhand, model, site }) => {
  // The loop took the function before the run came, and drawing changes no element, so nothing else gives it away.
  const drawing = `<canvas width="900" height="600" style="position: fixed; inset: 0"></canvas><script>
    const pen = document.querySelector("canvas").getContext("2d");
    const request = requestAnimationFrame.bind(window);
    pen.fillStyle = "#fff";
    onclick = () => { pen.fillStyle = "#00f" };
    (function draw() { pen.fillRect(0, 0, 900, 600); request(draw) })();
  </script>`;
  const tab = await tabhand.open(site.page(drawing));
  model.script(act(click(50, 50)), say("Done."));
  await (await tabhand.startRun(tab)).ended();
  expect(await isBlue(tabhand, model.requests[1].screenshot)).toBe(true);
});

test("what the page was doing anyway is not waited for", async ({ tabhand, model, site }) => {
  serve(site);
  const restless = `fetch("/never"); button.onclick = finish;
    setInterval(() => { document.querySelector("output").value = Date.now() }, 50);
    (function poll() { fetch("/slow").then(poll) })();
    (function draw() { requestAnimationFrame(draw) })();
    button.animate({ opacity: [1, 0.5] }, { duration: 500, iterations: Infinity })`;
  const run = await tabhand.startRun(await tabhand.open(site.page(`${PAGE}<script>${restless}</script>`)));
  await model.request(0);
  const polls = () => site.requests.filter(({ path }) => path === "/slow").length;
  for (const before = polls(); polls() < before + 2; ) await sleep(50);
  model.script(act(click(50, 50)), say("Done."));
  await run.ended();
  expect(model.requests[1].news).not.toContain("still at work");
  expect(await isBlue(tabhand, model.requests[1].screenshot)).toBe(true);
});

test("a request that never ends is given up, and the model is told", async ({ tabhand, model, site }) => {
  serve(site);
  const tab = await tabhand.open(site.page(`${PAGE}<script>button.onclick = () => fetch("/never")</script>`));
  model.script(act(click(50, 50)), say("Done."));
  await (await tabhand.startRun(tab)).ended();
  expect(model.requests[1].news).toContain("still at work");
});

test("a page that missed the shims gets them again", async ({ tabhand, model, site }) => {
  // As when a navigation falls between the two injections, or the last engagement's shims are only just leaving.
  const missing = `addEventListener("tabhand:installed", () => {
    window.missed = dispatchEvent(new CustomEvent("tabhand:installed:reply", { detail: '{"data":true}' }));
  }, { once: true, capture: true });
  button.onclick = () => setTimeout(() => window.missed && finish(), 300)`;
  const tab = await tabhand.open(site.page(`${PAGE}<script>${missing}</script>`));
  model.script(act(click(50, 50)), say("Done."));
  await (await tabhand.startRun(tab)).ended();
  expect(await isBlue(tabhand, model.requests[1].screenshot)).toBe(true);
});

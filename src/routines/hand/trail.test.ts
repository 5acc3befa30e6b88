import { expect, test } from "vitest";
import { Trail, trailOf } from "./trail.ts";

const at = (path) => `https://crm.example/${path}`;

function begin() {
  const steps = [];
  const state = { ...trailOf([{ id: 7, number: 1, url: at("start") }], 1), untouched: true };
  const trail = new Trail(
    state,
    ({ kind, name, args }) => kind === "tool" && steps.push([name, ...Object.values(args)]),
  );
  return { trail, steps };
}

test("a page's own navigation is no step, and an address is the one that was typed", () => {
  const { trail, steps } = begin();
  trail.enter(7);
  trail.arrived(7, at("list"), { by: "page" });
  trail.arrived(7, at("login"), { by: "address", asked: at("orders") });
  expect(steps).toEqual([["navigate", at("orders")]]);
});

test("Back is told from Forward, and going back beyond the start opens that address", () => {
  const { trail, steps } = begin();
  trail.enter(7);
  trail.arrived(7, at("list"), { by: "page" });
  for (const path of ["start", "list", "start", "earlier"]) trail.arrived(7, at(path), { by: "history" });
  expect(steps).toEqual([["go_back"], ["go_forward"], ["go_back"], ["navigate", at("earlier")]]);
});

test("a tab that is only looked at is no step, and one that is used opens its address", () => {
  const { trail, steps } = begin();
  trail.enter(7);
  trail.join(8, "https://mail.example/");
  trail.join(9, "about:newtab");
  trail.arrived(9, "https://wiki.example/login", { by: "address", asked: "https://wiki.example/new" });
  trail.enter(9);
  trail.enter(9);
  trail.enter(7);
  trail.enter(9);
  expect(steps).toEqual([
    ["open_tab", "https://wiki.example/new"],
    ["switch_tab", 1],
    ["switch_tab", 2],
  ]);
});

test("the tab of the first input is where the routine starts", () => {
  const { trail, steps } = begin();
  trail.join(8, "https://wiki.example/");
  trail.enter(8);
  trail.enter(7);
  expect(steps).toEqual([
    ["navigate", "https://wiki.example/"],
    ["open_tab", at("start")],
  ]);
});

test("a tab that a page opens needs no step, and after it closes the next input names its tab", () => {
  const { trail, steps } = begin();
  trail.enter(7);
  trail.join(8, "");
  trail.opened(8, at("popup"));
  trail.enter(8);
  trail.closed(8);
  trail.enter(7);
  expect(steps).toEqual([["switch_tab", 1]]);
});

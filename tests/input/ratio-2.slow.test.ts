import { testAtScale } from "../support/index.ts";
import { hitsEachCorner } from "./scale.ts";

testAtScale(2)("small buttons are hit at pixel ratio 2", ({ tabhand, model, site }) =>
  hitsEachCorner({ tabhand, model, site }, 1),
);

import { expect, test } from "vitest";
import { MARKS, withFiguresApart } from "./figures.ts";

const SIGNS = { "^": "raised", _: "lowered", ";": "level", "~": "size", "|": "joint", "#": "box", "=": "gap" };
const marked = (text) => text.replace(/[\^_;~|#=]/g, (sign) => MARKS[SIGNS[sign]]);

test.for([
  ["$12^99;", "$12.99"],
  ["$1,299^00;", "$1,299.00"],
  ["€1.299^00;", "€1.299,00"],
  ["12^99; €", "12.99 €"],
  ["12^99 €;", "12.99 €"],
  ["€ 12,^99;", "€ 12,99"],
  ["^$;12^99;", "$12.99"],
  ["~$~12~99~", "$12.99"],
  ["|$||12||~99~|", " $12.99 "],
  ["$12.50^12;", "$12.50¹²"],
  ["$12~15% off~", "$12 15% off"],
  ["$12#15#", "$12\n15 "],
  ["12^99;", "12⁹⁹"],
  ["1,234^1;", "1,234¹"],
  ["1,234^b;", "1,234ᵇ"],
  ["10^-3; m^2;", "10⁻³ m²"],
  ["H_2;O on the 1^st;", "H₂O on the 1st"],
  ["5#2 reserved#", "5\n2 reserved "],
  ["=20=15", " 20 15"],
  ["12~kg~", "12kg"],
])("%s reads as %s", ([text, plain]) => {
  expect(withFiguresApart(marked(text), () => ".")).toBe(plain);
});

test("a price that shows no decimal mark takes the page's", () => {
  expect(withFiguresApart(marked("€12^99;"), () => ",")).toBe("€12,99");
});

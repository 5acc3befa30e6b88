import type { Box } from "../../src/schema/actions.ts";
import { boxesOf, inView } from "./boxes.ts";

interface Piece {
  /** An element stands for text that it draws itself, which has no place of its own. */
  node: Text | Element;
  start: number;
  end: number;
}

/** A document's text as one string, with the way back from each offset to the screen. */
export class PageText {
  /** Pieces are joined with nothing between them, as a value may be spread over several elements. */
  text = "";
  #pieces: Piece[] = [];

  constructor(roots: (Document | ShadowRoot)[]) {
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) this.#addText(walker.currentNode as Text);
      for (const field of root.querySelectorAll<HTMLInputElement>("input:not([type=hidden]), textarea")) {
        this.#add(field, field.value || field.placeholder);
      }
      // An image that fails to load shows its description.
      for (const image of root.querySelectorAll("img")) this.#add(image, image.naturalWidth ? "" : image.alt);
    }
  }

  locate([from, to]: [number, number]): Box[] {
    return this.#pieces
      .filter(({ start, end }) => start < to && end > from)
      .flatMap(({ node, start }) => {
        if (node instanceof Element) return boxesOf(node);
        const range = new Range();
        range.setStart(node, Math.min(Math.max(from - start, 0), node.length));
        range.setEnd(node, Math.min(to - start, node.length));
        return inView(range.getClientRects());
      });
  }

  #addText(node: Text): void {
    const parent = node.parentElement;
    const name = parent?.localName;
    if (name === "script" || name === "style" || name === "textarea") return;
    this.#add(name === "option" ? (parent?.closest("select") ?? node) : node, node.data);
  }

  #add(node: Text | Element, text: string): void {
    if (!text) return;
    this.#pieces.push({ node, start: this.text.length, end: this.text.length + text.length });
    this.text += text;
  }
}

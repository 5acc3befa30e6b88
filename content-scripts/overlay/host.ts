// Important rules inside a shadow root override even the styles that the page sets on the host element.
const STYLE = `:host { all: initial !important; display: contents !important }
  :host::before, :host::after, ::backdrop { display: none !important }`;

/** An element with no box of its own, whose content the page can neither read nor style. */
export function createHost(style: string, ...content: Element[]): HTMLElement {
  const host = document.createElement("div");
  const sheet = Object.assign(document.createElement("style"), { textContent: STYLE + style });
  host.attachShadow({ mode: "closed" }).append(sheet, ...content);
  return host;
}

export function part(className: string, tag = "div"): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}

/** Shows the popover again, which puts it above whatever the page has added to the top layer meanwhile. */
export function raise(popover: HTMLElement): void {
  popover.popover = "manual";
  popover.togglePopover(false);
  popover.togglePopover(true);
}

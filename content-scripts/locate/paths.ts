// A control whose words are a record's own is known by the boxes around it, which all the records of its list share.

import { keyOf } from "../../src/base/text.ts";
import type { Surroundings } from "../../src/schema/recording.ts";
import type { Locator } from "../../src/schema/routine.ts";
import { captionBefore } from "../controls/captions.ts";
import { statedLabelOf } from "../controls/field-names.ts";
import { wayOf } from "../controls/fields.ts";
import { NAME_LIMIT } from "../controls/names.ts";
import { locatorRoleOf } from "../controls/roles.ts";
import { isOperable } from "../controls/visibility.ts";
import { clip } from "../controls/walk.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry } from "../dom/tree.ts";
import { cellAt, columnOf, isSameColumn, ROW, rowAround } from "./grid.ts";
import { textsIn } from "./phrases.ts";
import { faceOf, itemAround } from "./rows.ts";

const LONGEST_PATH = 12;
const PEERS_COMPARED = 12;
/** A name with a digit in it was most likely made up by a program, and may be another next time. */
const STEADY_NAME = /^[a-z][a-z_-]{0,40}$/i;
const NAVIGATION = `nav, body > header, body > footer, thead, [role=navigation], [role=tablist], [role=toolbar], [role=banner], [role=tab]`;
const BAR = "[class*=breadcrumb i], [class*=pagination i], [class*=tabs i]";
const MENU = "[role=menu], [role=listbox], [class*=menu i], [id*=menu i], [class*=dropdown i], [class*=popover i]";

/** `peers` are the first few other controls on the element's path. */
export function surroundingsOf(element: Element): { surroundings: Omit<Surroundings, "near">; peers: Element[] } {
  const column = columnOf(element);
  const item = itemAround(element);
  const { path, peers } = pathAndPeers(element, item, column);
  const boxes = ancestry(element)
    .slice(1, 5)
    .filter((box) => !box.matches("body, html"));
  const address = (link: Element): string => link.getAttribute("href")?.replace(/\d+/g, "0") ?? "";
  const surroundings = {
    path,
    column,
    phrases: wayOf(element) ? [] : textsIn(element).slice(0, PEERS_COMPARED),
    peers: peers.map((peer) => (wayOf(peer) ? "" : clip(peer.textContent ?? "", NAME_LIMIT))),
    alone: !peers.some((peer) => (item ?? element.parentElement)?.contains(peer)),
    numbered:
      /0/.test(address(element)) && peers.length > 0 && peers.every((peer) => address(peer) === address(element)),
    inItem: !!item,
    inNavigation: !!element.closest(NAVIGATION) || boxes.slice(0, 3).some((box) => box.matches(BAR)),
    inMenu: boxes.some((box) => box.matches(MENU)),
    guessed: !!wayOf(element) && !statedLabelOf(element),
  };
  return { surroundings, peers };
}

/** Whether the locator finds its control by where it stands, and not by a name. */
export const isByPlace = ({ name, path, role, column }: Locator): boolean =>
  !name && (path !== undefined || (role === "cell" && column !== undefined));

export function controlsAt({ path, role, label, column = 0 }: Locator): Element[] {
  if (path === undefined) {
    const cells = everywhere(ROW).flatMap((row) => cellAt(row, column) ?? []);
    const isData = (cell: Element): boolean => !cell.matches("thead *, [role=columnheader], tr:not(:has(td)) > th");
    return [...new Set(cells)].filter((cell) => isData(cell) && isOperable(cell)).map(faceOf);
  }
  const isCaptioned = (element: Element): boolean => !label || keyOf(captionBefore(element).text) === keyOf(label);
  return everywhere(path).filter(
    (element) => isOperable(element) && locatorRoleOf(element) === role && isCaptioned(element),
  );
}

/** A class is added to the path only if it sets the control apart. */
function pathAndPeers(
  element: Element,
  item: Element | undefined,
  column: Surroundings["column"],
): { path: string; peers: Element[] } {
  const role = locatorRoleOf(element);
  const peersOn = (path: string): Element[] => {
    const peers: Element[] = [];
    for (const other of everywhere(path)) {
      if (
        other === element ||
        !isOperable(other) ||
        locatorRoleOf(other) !== role ||
        (isSameLink(other, element) && rowAround(other) === rowAround(element))
      )
        continue;
      if (column === undefined || (rowAround(other) && isSameColumn(columnOf(other), column))) peers.push(other);
      if (peers.length === PEERS_COMPARED) break;
    }
    return peers;
  };
  const path = pathOf(element, item);
  const peers = peersOn(path);
  const kind = [...element.classList].find((name) => STEADY_NAME.test(name));
  const isApart =
    kind &&
    peers.length > 0 &&
    !/active|selected|current|focus|hover/i.test(kind) &&
    !peers.some((peer) => peer.classList.contains(kind));
  return isApart ? { path: `${path}.${kind}`, peers: peersOn(`${path}.${kind}`) } : { path, peers };
}

/** Tags from the nearest box with a steady id. The id of a record's own box may spell its key, and is passed over. */
function pathOf(element: Element, item?: Element): string {
  const words = keyOf((item ?? element).textContent?.slice(0, 500) ?? "");
  const parts: string[] = [];
  for (let box: Element | null = element; box && parts.length < LONGEST_PATH; box = box.parentElement) {
    const id = box.getAttribute("id") ?? "";
    const spellsKey = id.split(/[_-]/).some((part) => part.length > 2 && words.includes(part.toLowerCase()));
    const isAnchor = box !== element && !item?.contains(box) && STEADY_NAME.test(id) && !spellsKey;
    const tag = /^[a-z][a-z\d-]*$/i.test(box.localName) ? box.localName : "*";
    parts.unshift(isAnchor ? `${tag}#${id}` : tag);
    if (isAnchor || tag === "body") break;
  }
  return parts.join(" > ");
}

/** Links to one address count as one, unless a script tells them apart by what else they carry. */
export function isSameLink(a: Element, b: Element): boolean {
  const href = a.getAttribute("href");
  const carried = (link: Element): string =>
    JSON.stringify([link.getAttribute("onclick"), { ...(link as HTMLElement).dataset }]);
  return !!href && !/^(#$|#!$|javascript:)/.test(href) && href === b.getAttribute("href") && carried(a) === carried(b);
}

// Runs first in each fixture: logs its events, and reads its state.
(() => {
  const TYPES = `pointerover pointerenter pointerout pointerleave pointermove pointerdown pointerup pointercancel
    gotpointercapture lostpointercapture mouseover mouseenter mouseout mouseleave mousemove mousedown mouseup click
    auxclick dblclick contextmenu wheel dragstart dragenter dragleave drop dragend keydown keypress keyup beforeinput
    input change search copy cut paste focus blur focusin focusout submit reset invalid cancel`.split(/\s+/);
  const FIELDS =
    `bubbles cancelable composed button buttons which detail clientX clientY pointerId pointerType isPrimary
    deltaX deltaY key code keyCode charCode location shiftKey ctrlKey altKey metaKey inputType data`.split(/\s+/);
  const name = (node) => (node?.id ? `#${node.id}` : node?.nodeName?.toLowerCase());
  const roots = [document];
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);

  window.log = [];
  for (const type of TYPES) {
    const record = (event) => {
      const [target] = event.composedPath();
      if (!(target instanceof Element) || target === document.documentElement || target === document.body) return;
      // The automation protocols give these fields values that a device does not.
      const noise = { mousemove: "detail", contextmenu: "detail", drop: "buttons", dragleave: "buttons" }[type];
      const fields = FIELDS.filter((field) => event[field] && field !== noise).map((field) =>
        event[field] === true ? field : `${field}=${event[field]}`,
      );
      const related = event.relatedTarget?.id ? [`related=${name(event.relatedTarget)}`] : [];
      const line = [type, name(target), event.constructor.name, ...fields, ...related].join(" ");
      if (!type.endsWith("move") || line !== log.findLast((earlier) => earlier.startsWith(type))) log.push(line);
    };
    document.addEventListener(type, record, { capture: true, passive: false });
  }

  /** Gives the host a shadow root that the recorder can see into, even if it is closed. */
  window.shadow = (host, mode, html, options) => {
    const root = host.attachShadow({ mode, ...options });
    root.innerHTML = html;
    roots.push(root);
    return root;
  };
  window.$ = (selector) => all(selector)[0];

  /** A point of an element: shares of its box up to 1, else pixels from its corner. */
  window.pointOf = (selector, x = 0.5, y = 0.5) => {
    const box = $(selector).getBoundingClientRect();
    const along = (value, size) => (value < 0 ? size + value : value <= 1 ? value * size : value);
    return { x: Math.round(box.x + along(x, box.width)), y: Math.round(box.y + along(y, box.height)) };
  };

  const contentOf = (control) => {
    if (control.matches("select")) return [...control.selectedOptions].map((option) => option.text).join();
    if (control.matches("[type=checkbox], [type=radio]")) return control.checked;
    const focused = control.getRootNode().activeElement === control && control.selectionStart !== null;
    return focused ? [control.value, control.selectionStart, control.selectionEnd] : control.value;
  };
  const byName = (selector, read) => Object.fromEntries(all(selector).map((element) => [name(element), read(element)]));

  window.state = () => ({
    focus: name(roots.findLast((root) => root.activeElement)?.activeElement),
    selected: document.activeElement.matches("input, textarea") ? "" : getSelection().toString(),
    values: byName("input, textarea, select", contentOf),
    editors: byName("[contenteditable]", (editor) => editor.innerHTML),
    open: all("[open], :popover-open").map(name),
    scrolled: byName("html, .scrolls", (box) => [Math.round(box.scrollLeft), Math.round(box.scrollTop)]),
    hash: location.hash,
    seen: window.seen,
  });

  /** Resolves once nothing has scrolled for some frames: real scrolling lags behind its input. */
  window.rest = async (frames) => {
    for (let still = 0, last; still < frames; still++) {
      await new Promise(requestAnimationFrame);
      const now = JSON.stringify(state().scrolled);
      if (now !== last) [still, last] = [0, now];
    }
  };
  window.seen = [];
})();

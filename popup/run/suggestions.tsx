import DOMPurify from "dompurify";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../text/t.ts";

const HEAD = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="referrer" content="no-referrer">
<meta name="color-scheme" content="light dark">
<base target="_blank">
<style>body { margin: 2px }</style>`;

const ALLOWED = {
  ALLOWED_TAGS: "style div span a svg g path circle rect".split(" "),
  ALLOW_DATA_ATTR: false,
  // Without this option the sanitiser moves a leading style sheet to the head, and drops it.
  FORCE_BODY: true,
};

/** Google's own markup, which must keep its look. Its frame has no origin, runs nothing and loads nothing. */
export function Suggestions({ html }: { html: string }): VNode {
  const page = useMemo(() => HEAD + DOMPurify.sanitize(html, ALLOWED), [html]);
  return (
    <iframe
      class="suggestions"
      title={t("findings_suggestions")}
      sandbox="allow-popups allow-popups-to-escape-sandbox"
      srcdoc={page}
    />
  );
}

import { FileText, Globe, MapPin } from "lucide-preact";
import type { VNode } from "preact";
import type { Finding, Source } from "../../src/schema/turn.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine, webAddress, withoutControls } from "../text/untrusted.ts";
import { Foreign } from "../ui/words.tsx";
import { Markdown } from "./markdown.tsx";
import { Suggestions } from "./suggestions.tsx";

const ICONS = { web: Globe, place: MapPin, file: FileText };
// Google's terms fix this form in every language.
const MAPS_CREDIT = "Google Maps";

/** What a provider's own tools found or ran. It belongs right after the words that it supports. */
export function Findings({ findings }: { findings: Finding[] }): VNode {
  return <div class="findings">{findings.map(view)}</div>;
}

function view(finding: Finding): VNode {
  if (finding.kind === "code") {
    return (
      <section>
        {block(t("findings_code"), finding.code)}
        {finding.output && block(t("findings_output"), finding.output)}
      </section>
    );
  }
  const { text, queries, sources, suggestions } = finding;
  return (
    <section>
      {text && <Markdown text={text} />}
      {sources.length > 0 && <h3>{t("findings_sources")}</h3>}
      {sources.length > 0 && <ul>{sources.map(sourceView)}</ul>}
      {suggestions && <Suggestions html={suggestions} />}
      {!suggestions && queries.length > 0 && (
        <p class="hint">
          {t("findings_queries")} <Foreign text={queries.join(" · ")} />
        </p>
      )}
    </section>
  );
}

function block(title: string, text: string): VNode {
  return (
    <>
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre dir="ltr" tabIndex={0}>
        {withoutControls(text)}
      </pre>
    </>
  );
}

function sourceView({ kind, title, url, detail }: Source): VNode {
  const Icon = ICONS[kind];
  const link = webAddress(url ?? "");
  const name = <bdi>{oneLine(title, 200) || link?.host}</bdi>;
  return (
    <li>
      <Icon size={13} />
      <div>
        {link ? (
          <a href={link.href} title={link.href} target="_blank" rel="noopener noreferrer">
            {name}
          </a>
        ) : (
          name
        )}
        {kind === "place" && (
          <span class="credit" translate={false}>
            {MAPS_CREDIT}
          </span>
        )}
        {detail && (
          <p class="hint">
            <Foreign text={notice(detail)} />
          </p>
        )}
      </div>
    </li>
  );
}

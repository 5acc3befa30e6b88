import { createContext, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { quote, type Sentence } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { clip, oneLine, paragraphs } from "../text/untrusted.ts";

const QUOTE_LIMIT = 80;
const EXPANDED_LIMIT = 100_000;

/** True where nothing can be clicked, as in an exported report, so that no text is cut short. */
export const InStaticReport = createContext(false);

interface ForeignProps {
  text: string;
  limit?: number;
  multiline?: boolean;
}

/**
 * Shows text from a page or a model. The text can't affect the writing direction around it, and is shortened until the
 * user asks for more.
 */
export function Foreign({ text, limit = 160, multiline }: ForeignProps): VNode {
  const [expanded, setExpanded] = useState(useContext(InStaticReport));
  const whole = multiline ? paragraphs(text) : oneLine(text, Infinity);
  return (
    <>
      <bdi class="foreign">{clip(whole, expanded ? EXPANDED_LIMIT : limit)}</bdi>
      {!expanded && whole.length > limit && <ShowAll onClick={() => setExpanded(true)} />}
    </>
  );
}

export function Phrase({ sentence }: { sentence: Sentence }): VNode {
  const [expanded, setExpanded] = useState(useContext(InStaticReport));
  const clipped = sentence.some((piece) => typeof piece !== "string" && piece.quoted.length > QUOTE_LIMIT);
  return (
    <span>
      {sentence.map((piece) =>
        typeof piece === "string" ? (
          piece
        ) : (
          <bdi class="quote">{quote(piece.quoted, expanded ? EXPANDED_LIMIT : QUOTE_LIMIT)}</bdi>
        ),
      )}
      {clipped && !expanded && <ShowAll onClick={() => setExpanded(true)} />}
    </span>
  );
}

function ShowAll({ onClick }: { onClick(): void }): VNode {
  return (
    <button type="button" class="link show-all" onClick={onClick}>
      {t("common_showAll")}
    </button>
  );
}

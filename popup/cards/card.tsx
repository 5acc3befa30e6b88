import { Gauge, Globe, Hand, MessageCircleQuestion, Pause, ShieldAlert, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../src/base/message.ts";
import type { Need } from "../../src/schema/pending.ts";
import { isInPage } from "../surface.ts";
import { Problem } from "../ui/problem.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { kindOf, titleOf } from "./title.ts";

const ICONS = {
  check: TriangleAlert,
  action: ShieldAlert,
  write: ShieldAlert,
  unheld: TriangleAlert,
  site: Globe,
  question: MessageCircleQuestion,
  gesture: Hand,
  limit: Gauge,
  pause: Pause,
};

interface Props {
  need: Need;
  error?: Message;
  /** The controls stay in view however long the card's content is. */
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ need, error, controls, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus, so that a key meant for something else can't press a button.
  useLayoutEffect(() => {
    if (isInPage() && !document.hasFocus()) return;
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  const Icon = ICONS[kindOf(need)];
  return (
    <div class="card" data-need={kindOf(need)}>
      <h2 ref={heading} tabIndex={-1}>
        <Icon size={17} />
        {titleOf(need)}
      </h2>
      <Scroller class="card-body" label={titleOf(need)}>
        {children}
      </Scroller>
      <div class="card-controls">
        <Problem text={error} />
        {controls}
      </div>
    </div>
  );
}

import type { ElementRef } from "../base/element-ref.ts";
import { z } from "../base/zod.ts";

/** Any text is accepted, because a malformed reference merely resolves to no element. */
export const StoredElementRef = z.string() as unknown as z.ZodType<ElementRef>;

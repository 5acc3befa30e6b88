import type { Price } from "../schema/settings.ts";
import type { Usage } from "../schema/turn.ts";

/** In US dollars; undefined when a model that was used has no price. */
export function costOf(usage: Record<string, Usage>, prices: Record<string, Price>): number | undefined {
  let total = 0;
  for (const [model, { input, cachedInput, cacheWrite, output }] of Object.entries(usage)) {
    const price = Object.hasOwn(prices, model) ? prices[model] : undefined;
    if (!price) return undefined;
    const plain = input - cachedInput - cacheWrite;
    total +=
      plain * price.input + cachedInput * price.cachedInput + cacheWrite * price.cacheWrite + output * price.output;
  }
  return total / 1e6;
}

export function addUsage(sum: Usage | undefined, more: Usage): Usage {
  const add = (key: keyof Usage): number => (sum?.[key] ?? 0) + more[key];
  return { input: add("input"), cachedInput: add("cachedInput"), cacheWrite: add("cacheWrite"), output: add("output") };
}

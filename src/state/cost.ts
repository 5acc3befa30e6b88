import type { Price } from "../schema/settings.ts";
import type { Usage } from "../schema/turn.ts";

/** In US dollars; undefined when a model that was used has no price. */
export function costOf(usage: Record<string, Usage>, prices: Record<string, Price>): number | undefined {
  let total = 0;
  for (const [model, { input, cachedInput, cacheWrite, output, dollars }] of Object.entries(usage)) {
    if (dollars !== undefined) {
      total += dollars * 1e6;
      continue;
    }
    const price = Object.hasOwn(prices, model) ? prices[model] : undefined;
    if (!price) return undefined;
    const plain = input - cachedInput - cacheWrite;
    total +=
      plain * price.input + cachedInput * price.cachedInput + cacheWrite * price.cacheWrite + output * price.output;
  }
  return total / 1e6;
}

export function addUsage(sum: Usage | undefined, more: Usage): Usage {
  const add = (key: keyof Usage): number => (sum?.[key] ?? 0) + (more[key] ?? 0);
  const tokens = {
    input: add("input"),
    cachedInput: add("cachedInput"),
    cacheWrite: add("cacheWrite"),
    output: add("output"),
  };
  return (sum?.dollars ?? more.dollars) === undefined ? tokens : { ...tokens, dollars: add("dollars") };
}

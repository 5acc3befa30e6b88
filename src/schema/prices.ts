import type { Price } from "./settings.ts";

/** Standard rates in dollars per million tokens. Google charges nothing extra for a write to its cache. */
export const DEFAULT_PRICES: Record<string, Price> = {
  "gpt-6.1-terra": { input: 1, cachedInput: 0.05, cacheWrite: 1.25, output: 5 },
  "gpt-6.2-sol": { input: 2, cachedInput: 0.1, cacheWrite: 2.5, output: 10 },
  "gpt-6.1-sol": { input: 2, cachedInput: 0.1, cacheWrite: 2.5, output: 10 },
  "gpt-6-luna": { input: 0.1, cachedInput: 0.01, cacheWrite: 0.125, output: 0.5 },
  "gpt-6.2-astra": { input: 8, cachedInput: 0.4, cacheWrite: 10, output: 40 },
  "gpt-6-astra": { input: 10, cachedInput: 1, cacheWrite: 12.5, output: 50 },
  "claude-sonnet-5-5": { input: 2, cachedInput: 0.2, cacheWrite: 2.5, output: 10 },
  "claude-opus-5-5": { input: 4, cachedInput: 0.4, cacheWrite: 5, output: 20 },
  "gemini-4-hydrogen": { input: 1.5, cachedInput: 0.075, cacheWrite: 1.5, output: 7.5 },
  "gemini-4-neon": { input: 3, cachedInput: 0.15, cacheWrite: 3, output: 15 },
  "gemini-4-argon": { input: 4, cachedInput: 0.2, cacheWrite: 4, output: 20 },
  "gemini-4-carbon": { input: 4, cachedInput: 0.2, cacheWrite: 4, output: 20 },
  // These are the rates from 1 January 2027, when its introductory price ends.
  "gemini-3.8-flash": { input: 1.5, cachedInput: 0.15, cacheWrite: 1.5, output: 7.5 },
  "gemini-3.5-flash-lite": { input: 0.3, cachedInput: 0.03, cacheWrite: 0.3, output: 2.5 },
};

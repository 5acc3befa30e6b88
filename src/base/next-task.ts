let channel: MessageChannel | undefined;
const waiting: (() => void)[] = [];

/** Resolves in a task of its own. Unlike a timer, it is neither clamped nor throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/** How often a log repeats what one topic is waiting for, at the most and at the least. */
const FASTEST = 3000;
const SLOWEST = 30_000;

/** Picks the progress events that deserve a line in a log, where no line can be redrawn. */
export function progressFilter(): (topic: string, message: string | undefined) => boolean {
  const shown = new Map<string, { message: string; at: number }>();
  return (topic, message) => {
    const last = shown.get(topic);
    const now = performance.now();
    if (message === undefined || (last && now - last.at < (last.message === message ? SLOWEST : FASTEST))) return false;
    shown.set(topic, { message, at: now });
    return true;
  };
}

// A terminal's one line is written over. A log gets a new one now and then.
const EVERY_MS = process.stdout.isTTY ? 100 : 10_000;
const CLEAR = process.stdout.isTTY ? '\r\x1b[K' : '';

let last = { task: '', at: 0 };

export function progress(task: string, share?: number): void {
  if (task === last.task && Date.now() < last.at + EVERY_MS) return;
  last = { task, at: Date.now() };
  const line = `${task}…${share === undefined ? '' : ` ${Math.floor(100 * share)}%`}`;
  process.stdout.write(CLEAR ? CLEAR + line : `${line}\n`);
}

export const clearProgress = (): boolean => process.stdout.write(CLEAR);

/**
 * Rounds a time as `formatTime` shows it. Add up such times, and the total agrees with the parts
 * that the player saw.
 */
export const asShown = (ms: number): number => Math.round(ms / 10) * 10;

/** Shows a time as minutes, seconds and hundredths: 61500 gives '1:01.50'. */
export function formatTime(ms: number): string {
  const hundredths = asShown(ms) / 10;
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/** While a stranger's run is being played, this takes the game's exceptions. */
export const visiting: { onFault?: () => void } = {};

/** Returns false if no stranger's run is being played, so that the fault is the game's own. */
export function endVisitAtFault(): boolean {
  const { onFault } = visiting;
  onFault?.();
  return onFault !== undefined;
}

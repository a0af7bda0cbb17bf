import { flawListeners } from '../../services/assets';

const STYLE = `position: fixed; bottom: 56px; left: 12px; max-width: 70%; display: grid; gap: 4px;
  justify-items: start; color: #fff; font: 15px sans-serif; pointer-events: none`;
const LINE_STYLE = 'padding: 8px 14px; border-radius: 6px; background: #820d';
const SHOWN_MS = 12_000;

/** Lists each flaw over the game, once. The banner would not do: a saved map replaces its text at once. */
export function showFlaws(): void {
  const list = document.createElement('aside');
  list.style.cssText = STYLE;
  const shown = new Set<string>();
  flawListeners.add((flaw) => {
    if (shown.has(flaw)) return;
    shown.add(flaw);
    const line = document.createElement('div');
    line.style.cssText = LINE_STYLE;
    line.textContent = flaw;
    list.append(line);
    document.body.append(list);
    line.animate([], SHOWN_MS).onfinish = () => line.remove(); // a timer would be the run's
  });
}

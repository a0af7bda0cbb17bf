const banner = document.createElement('output');
banner.style.cssText = `position: fixed; bottom: 12px; left: 12px; padding: 8px 14px; border-radius: 6px;
  background: #000c; color: #fff; font: 15px sans-serif; pointer-events: none`;
let timer = 0;

/** Shows a line over the game, for `ms` or until the next one. An empty line hides it. */
export function say(text: string, ms?: number): void {
  clearTimeout(timer);
  banner.textContent = text;
  if (text) document.body.append(banner);
  else banner.remove();
  if (ms) timer = window.setTimeout(() => say(''), ms);
}

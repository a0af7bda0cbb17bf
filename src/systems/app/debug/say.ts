const STYLE = `position: fixed; bottom: 12px; left: 12px; padding: 8px 14px; border-radius: 6px;
  background: #000c; color: #fff; font: 15px sans-serif; pointer-events: none`;
let banner: HTMLElement | undefined;
let timer = 0;

/** Shows a line over the game, for `ms` or until the next one. */
export function say(text: string, ms?: number): void {
  clearTimeout(timer);
  banner ??= document.createElement('output');
  banner.style.cssText = STYLE;
  banner.textContent = text;
  document.body.append(banner);
  if (ms) timer = window.setTimeout(() => unsay(text), ms);
}

/** Takes a line away, unless another has taken its place. */
export function unsay(text: string): void {
  if (banner?.textContent === text) banner.remove();
}

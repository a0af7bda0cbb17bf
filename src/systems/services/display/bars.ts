/** Colours the page round the canvas, whose styles in tools/vite/head.html read this. */
export function paintBars(color: string): void {
  document.documentElement.style.setProperty('--tickstart-background', color);
}

// Runs ahead of src/main.ts. A constant at the top of a game's file must be portable too.
import { installPatches } from '../../src/systems/engine/patches/index.ts';

installPatches();

// The page shows an exception at the top of a module. The dev server adds where it was.
if (import.meta.hot) {
  const { hot } = import.meta;
  const loading = (): Element | null => document.querySelector('#loading');
  window.addEventListener('error', ({ error, filename, lineno, colno }) => {
    if (loading()) hot.send('fault:locate', `${error?.stack}\n${filename}:${lineno}:${colno}`);
  });
  hot.on('fault:place', (place: string) => loading()?.append(` (${place})`));
}

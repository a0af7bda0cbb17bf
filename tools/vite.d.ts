/** All that a game needs from Vite and Vitest. Put it in `plugins`, in vite.config.ts. */
export function tickstart(): import('vite').Plugin[];

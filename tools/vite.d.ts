/** All that a game needs from Vite and Vitest. `matter` overrules MATTER in src/config.ts. */
export function tickstart(options?: { matter?: boolean }): import('vite').Plugin[];

/**
 * The plugin that builds a game and finds its assets.
 * @module vite
 */

/** All that a game needs from Vite and Vitest. Put it in `plugins`, in vite.config.ts. */
export function tickstart(): import('vite').Plugin[];

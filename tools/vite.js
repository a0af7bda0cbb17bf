// 'tickstart/vite'. Node loads this file by itself, and cannot read TypeScript.
import { tsImport } from 'tsx/esm/api';

/** @type {typeof import('./vite/index.ts')} */
const plugin = await tsImport('./vite/index.ts', { parentURL: import.meta.url, tsconfig: false });

/** All that a game needs from Vite and Vitest: `plugins: [tickstart()]`. */
export const { tickstart } = plugin;

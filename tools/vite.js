// 'tickstart/vite'. Node loads this file by itself, and cannot read TypeScript.
import './tsx.js';

export const { tickstart } = await import('./vite/index.ts');

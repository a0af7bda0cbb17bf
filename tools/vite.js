// 'tickstart/vite'. Node loads this file by itself, and cannot read TypeScript.
import { tsImport } from 'tsx/esm/api';

const options = { parentURL: import.meta.url, tsconfig: false };
export const { tickstart } = await tsImport('./vite/index.ts', options);

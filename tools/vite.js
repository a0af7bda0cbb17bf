// 'tickstart/vite'. Node loads this file by itself, and cannot read TypeScript.
import { tsImport } from 'tsx/esm/api';

export const { tickstart } = await tsImport('./vite/index.ts', import.meta.url);

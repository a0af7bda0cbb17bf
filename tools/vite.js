// 'tickstart/vite'. Node loads this file by itself, and cannot read TypeScript.
import { importTool } from './load.js';

export const { tickstart } = await importTool('vite/index');

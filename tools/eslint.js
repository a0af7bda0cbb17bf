// 'tickstart/eslint': the usual rules.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist', 'release', '**/public', '**/keys.d.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-undef': 'off' } }, // tsc knows the globals better
);

import { tickstart } from 'tickstart/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({ plugins: [tickstart()] });

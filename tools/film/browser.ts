import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const ON_PATH = ['google-chrome', 'microsoft-edge', 'chromium', 'chromium-browser'];
const IN_APPLICATIONS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const ON_WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
];

export function findBrowser(env = process.env, platform = process.platform): string {
  if (env.CHROMIUM && existsSync(env.CHROMIUM)) return env.CHROMIUM;
  if (env.CHROMIUM) throw new Error(`CHROMIUM names ${env.CHROMIUM}, and there is no such file.`);
  const within = (folders: (string | undefined)[], paths: string[]): string[] =>
    paths.flatMap((path) => folders.flatMap((folder) => (folder ? join(folder, path) : [])));
  const found = [
    ...within(env.PATH?.split(delimiter) ?? [], ON_PATH),
    ...within(
      platform === 'darwin' ? ['/Applications', `${env.HOME}/Applications`] : [],
      IN_APPLICATIONS.map((name) => `${name}.app/Contents/MacOS/${name}`),
    ),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], ON_WINDOWS),
  ].find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    'Filming needs Google Chrome, Microsoft Edge or Chromium. Install one, or set CHROMIUM to its path.',
  );
}

/** With no window, and with the graphics card if there is one. */
export const launchBrowser = (executablePath: string): Promise<Browser> =>
  chromium.launch({ executablePath, args: ['--enable-gpu'], timeout: 0 });

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';

// Replaces Playwright's own list, which also has ThirdPartyStoragePartitioning. With that off,
// localStorage throws in a cross-site iframe, as it does not for players.
const DISABLED_FEATURES = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
  SuppressFullscreenFromUnfocusedView OptimizationHints NetworkTimeServiceQuerying AimEnabled
  PreconnectToSearch SkipListAccountsWithoutGaiaCookies`;

// Other tests share the machine.
export const PATIENCE_MS = 120_000;

export function findBrowser(variable: string, names: string[]) {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  const found = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!found) {
    throw new Error(
      `None of ${names.join(', ')} is on PATH. Set ${variable} to the browser's path.`,
    );
  }
  return found;
}

/** A headless Playwright browser. */
export async function launchChromium(extraArgs: string[] = []) {
  const browser = await chromium.launch({
    executablePath: findBrowser('CHROMIUM', [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'chrome',
    ]),
    args: [
      '--no-first-run',
      '--disable-sync',
      '--disable-background-networking',
      '--disable-component-update',
      `--disable-features=${DISABLED_FEATURES.split(/\s+/).join(',')}`,
      ...extraArgs,
    ],
  });
  return browser.on('context', (context) => context.setDefaultTimeout(PATIENCE_MS));
}

/** With no WebGL, for tests in which the renderer is not the point. */
export const launchQuick = (extraArgs: string[] = []) =>
  launchChromium(['--disable-3d-apis', ...extraArgs]);

/** A headless Puppeteer browser, since Playwright drives only its own build of Firefox. */
export function launchFirefox() {
  return puppeteer.launch({
    browser: 'firefox',
    timeout: PATIENCE_MS,
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
  });
}

// Chromium with no network, and the tests that every page must pass.
/* global document, getComputedStyle */
import path from 'node:path';
import { chromium } from 'playwright-core';
import { NOW } from '../support/clock.js';

const DESKTOP = { viewport: { width: 900, height: 900 } };
const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true };
const DARK = { ...DESKTOP, colorScheme: 'dark' };

/**
 * @param makers By the name of a scene, a function that gives its HTML.
 * @returns A function that opens a scene, with the browser's clock at NOW.
 */
export function testPages(makers) {
  const reports = {};
  let browser;
  /** Requests, dialogs and errors, of which there must be none. */
  let surprises;

  beforeAll(async () => {
    for (const [name, make] of Object.entries(makers)) reports[name] = await make();
    const args = ['--host-resolver-rules=MAP * ~NOTFOUND', '--disable-quic'];
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  });
  afterAll(() => browser?.close());
  beforeEach(() => void (surprises = []));
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(surprises).toEqual([]);
  });

  async function open(scene, options = DESKTOP) {
    const page = await (await browser.newContext({ offline: true, ...options })).newPage();
    await page.route('**', (route) => route.abort());
    page.on('request', (request) => surprises.push(request.url()));
    page.on('pageerror', (error) => surprises.push(error.message));
    // What the page's own security policy blocks never becomes a request, but is logged.
    page.on('console', (message) => surprises.push(message.text()));
    page.on('dialog', (dialog) => surprises.push(dialog.message()) && dialog.dismiss());
    await page.clock.install({ time: NOW });
    await page.setContent(reports[scene]);
    return page;
  }

  test.each(Object.keys(makers))('the %s page fits a phone with no sideways scroll', async (scene) => {
    const page = await open(scene, PHONE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test.each(['light', 'dark'])('in %s mode all text has a contrast of at least 4.5', async (colorScheme) => {
    for (const scene of Object.keys(makers)) {
      const page = await open(scene, { colorScheme });
      const pairs = await page.$$eval('main *', (elements) =>
        elements
          .filter((element) => element.innerText)
          .map((element) => {
            let ground = element;
            while (getComputedStyle(ground).backgroundColor === 'rgba(0, 0, 0, 0)') ground = ground.parentElement;
            return [getComputedStyle(element).color, getComputedStyle(ground).backgroundColor];
          }),
      );
      for (const [ink, ground] of pairs.map((pair) => pair.map((colour) => luminance(colour) + 0.05)))
        expect(colorScheme === 'dark' ? ink / ground : ground / ink).toBeGreaterThanOrEqual(4.5);
    }
  });

  if (process.env.SCREENSHOTS) {
    test.each(Object.entries({ desktop: DESKTOP, phone: PHONE, dark: DARK }))('screenshots: %s', async (name, view) => {
      for (const scene of Object.keys(makers)) {
        const file = path.join(process.env.SCREENSHOTS, `${scene}-${name}.png`);
        expect(await (await open(scene, view)).screenshot({ path: file, fullPage: true })).not.toHaveLength(0);
      }
    });
  }

  return open;
}

/** Relative luminance, as WCAG 2 defines it. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

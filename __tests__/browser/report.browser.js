// Run by .ci/browser. It is not named *.test.js, since `npm test` needs no browser.
/* global document, getComputedStyle */
import path from 'node:path';
import { chromium } from 'playwright-core';
import { healthy, HOSTILE, hostile, htmlOf, troubled } from './scenes.js';

const SCENES = { troubled, healthy, hostile };
const DESKTOP = { viewport: { width: 900, height: 900 } };
const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true };
const DARK = { ...DESKTOP, colorScheme: 'dark' };

const reports = {};
let browser;
/** Requests, dialogs and errors, of which there must be none. */
let incidents;

beforeAll(async () => {
  for (const [name, scene] of Object.entries(SCENES)) reports[name] = await htmlOf(await scene());
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND', '--disable-quic'];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});
afterAll(() => browser?.close());
beforeEach(() => void (incidents = []));
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(incidents).toEqual([]);
});

async function open(scene, options = DESKTOP) {
  const page = await (await browser.newContext({ offline: true, ...options })).newPage();
  await page.route('**', (route) => route.abort());
  page.on('request', (request) => incidents.push(request.url()));
  page.on('pageerror', (error) => incidents.push(error.message));
  // What the page's own security policy blocks never becomes a request, but is logged.
  page.on('console', (message) => incidents.push(message.text()));
  page.on('dialog', (dialog) => incidents.push(dialog.message()) && dialog.dismiss());
  await page.setContent(reports[scene]);
  return page;
}

test('the bar is in proportion to the rows, and they add up to what came in', async () => {
  const page = await open('troubled');
  const counts = (await page.locator('tbody td:first-of-type').allTextContents()).map(Number);
  const widths = await page.$$eval('.bar > *', (parts) => parts.map((part) => part.getBoundingClientRect().width));
  const whole = (await page.locator('.bar').boundingBox()).width;

  expect(counts).toEqual([817, 96, 54, 9, 21, 3]);
  expect(await page.innerText('main')).toContain('817 + 96 + 54 + 9 + 21 + 3 = 1,000');
  expect(widths).toHaveLength(counts.length);
  for (const [index, width] of widths.entries())
    expect(Math.abs(width / whole - counts[index] / 1000)).toBeLessThan(0.02);
});

test("only a stale facet's bar passes its mark", async () => {
  const page = await open('troubled');
  const overshoots = await page.$$eval('.gauge', (gauges) =>
    gauges.map(({ children: [bar, mark] }) => bar.getBoundingClientRect().right > mark.getBoundingClientRect().right),
  );
  expect(overshoots).toEqual([true, false, false]);
});

test('the keyboard alone filters by whose problem it is, by class and by group', async () => {
  const page = await open('troubled');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.locator('article:visible h3').allTextContents();
  };
  expect(await press()).toHaveLength(5);
  expect(await press('Tab', 'End')).toEqual(['mail']);
  expect(await page.innerText('[role=status]')).toBe('Showing 1 of 5.');
  expect(await page.$eval(':focus', (control) => getComputedStyle(control).outlineStyle)).toBe('solid');
  expect(await press('Home', 'Tab', 'ArrowDown')).toHaveLength(4);
  expect(await press('Tab', 'f')).toEqual(['prices', 'news']);
  expect(await press('Shift+Tab', 'End')).toEqual([]);
});

test('without scripts every finding shows, and no filter that would not work', async () => {
  const page = await open('troubled', { javaScriptEnabled: false });
  expect([await page.locator('article:visible').count(), await page.isVisible('form')]).toEqual([5, false]);
});

test.each(Object.keys(SCENES))('the %s report fits a phone with no sideways scroll', async (scene) => {
  const page = await open(scene, PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test.each(['light', 'dark'])('in %s mode all text has a contrast of at least 4.5', async (colorScheme) => {
  for (const scene of Object.keys(SCENES)) {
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

/** Relative luminance, as WCAG 2 defines it. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('with every colour made the same, outcomes differ by pattern and states by their words', async () => {
  const page = await open('troubled');
  await page.addStyleTag({ content: '.fill { --fill: #000 !important }' });
  const swatches = await page.$$eval('.swatch', (all) =>
    all.map((swatch) => getComputedStyle(swatch)).map((style) => style.background + style.borderStyle),
  );
  expect(new Set(swatches).size).toBe(6);
  for (const state of await page.locator('.state, .answer').allTextContents()) expect(state).toMatch(/^[✓✗!?i] \w/);
});

test('hostile text stays text', async () => {
  const page = await open('hostile');
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 1]);
  expect(await page.locator('article h3').allTextContents()).toContain(HOSTILE);
  expect(await page.innerText('main')).toContain(`Owner: ${HOSTILE}`);
});

if (process.env.SCREENSHOTS) {
  test.each(Object.entries({ desktop: DESKTOP, phone: PHONE, dark: DARK }))('screenshots: %s', async (name, view) => {
    for (const scene of Object.keys(SCENES)) {
      const file = path.join(process.env.SCREENSHOTS, `${scene}-${name}.png`);
      expect(await (await open(scene, view)).screenshot({ path: file, fullPage: true })).not.toHaveLength(0);
    }
  });
}

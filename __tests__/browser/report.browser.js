// Run by .ci/browser. It is not named *.test.js, since `npm test` needs no browser.
/* global getComputedStyle */
import { testPages } from './chromium.js';
import { healthy, HOSTILE, hostile, htmlOf, troubled } from './scenes.js';

const open = testPages({
  troubled: () => htmlOf(troubled()),
  healthy: async () => htmlOf(await healthy()),
  hostile: () => htmlOf(hostile()),
});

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
  expect(await press('Home', 'Tab', 'ArrowDown')).toEqual(['index', 'prices']);
  expect(await press('Tab', 'f')).toEqual(['prices']);
  expect(await press('Shift+Tab', 'End')).toEqual([]);
});

test('without scripts every finding shows, and no filter that would not work', async () => {
  const page = await open('troubled', { javaScriptEnabled: false });
  expect([await page.locator('article:visible').count(), await page.isVisible('form')]).toEqual([5, false]);
});

test('with every colour made the same, outcomes differ by pattern and states by their words', async () => {
  const page = await open('troubled');
  await page.addStyleTag({ content: '.fill { --fill: #000 !important }' });
  const swatches = await page.$$eval('.swatch', (all) =>
    all.map((swatch) => getComputedStyle(swatch)).map((style) => style.background + style.borderStyle),
  );
  expect(new Set(swatches).size).toBe(6);
  for (const state of await page.locator('.state, .answer:visible').allTextContents())
    expect(state).toMatch(/^[✓✗!?i] \w/);
});

test('hostile text stays text', async () => {
  const page = await open('hostile');
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 1]);
  expect(await page.locator('article h3').allTextContents()).toContain(HOSTILE);
  expect(await page.innerText('main')).toContain(`Owner: ${HOSTILE}`);
});

// Run by .ci/browser.
/* global getComputedStyle */
import { DAY, HOUR, TODAY } from '../advice/feeds.js';
import { testPages } from './chromium.js';
import { eventful, HOSTILE, statusOf } from './scenes.js';

const open = testPages({
  status: async () => (await statusOf(eventful())).page,
  'hostile-status': async () => (await statusOf(eventful({ title: HOSTILE, shops: HOSTILE }))).page,
});

const cardOf = (page, name) => page.locator('.subject', { has: page.locator('h3', { hasText: name }) });
const incidentsOf = (page) => page.locator('#incidents ~ div article:visible h3');

test('each facet and upstream has a strip of days, in which a stop stands out without colour', async () => {
  const page = await open('status');
  expect(await page.locator('.subject h3').allInnerTexts()).toEqual(['rates', 'shops', 'ingest upstream']);
  const days = await cardOf(page, 'shops')
    .locator('.strip > i')
    .evaluateAll((cells) => cells.map((cell) => ({ title: cell.title, height: cell.offsetHeight })));
  const tallest = Math.max(...days.map(({ height }) => height));
  expect(days).toHaveLength(91);
  expect(days.filter(({ height }) => height > tallest / 2).map(({ title }) => title)).toEqual(
    [12, 13, 14].map((day) => `2026-05-${day}: stopped`),
  );
});

test("an incident's band lies under its days, and over the dip in the records", async () => {
  const card = cardOf(await open('status'), 'shops');
  const [first, last, band] = await Promise.all(
    [card.locator('i.bad').first(), card.locator('i.bad').last(), card.locator('.mark')].map((one) =>
      one.boundingBox(),
    ),
  );
  const dip = await card.locator('path').evaluate((line) => {
    const points = Array.from({ length: 500 }, (_, step) =>
      line.getPointAtLength((line.getTotalLength() * step) / 500),
    );
    return points.sort((a, b) => b.y - a.y)[0].matrixTransform(line.getScreenCTM()).x;
  });
  const edges = [first.x, band.x - 1, dip, band.x + band.width + 1, last.x + last.width];
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
});

test('the keyboard alone reaches the incidents and filters them, and leaves the findings alone', async () => {
  const page = await open('status');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return (await incidentsOf(page).allInnerTexts()).map((heading) => heading.split(':')[0]);
  };
  expect(await press('Tab', 'Tab', 'Enter')).toEqual(['rates', 'ingest', 'shops']);
  expect(await press('Tab', 'End')).toEqual(['shops']);
  expect(await page.$eval(':focus', (control) => getComputedStyle(control).outlineStyle)).toBe('solid');
  expect(await page.locator('[role=status]').allInnerTexts()).toEqual(['1 finding.', 'Showing 1 of 3.']);
  expect(await press('Home', 'Tab', 'm')).toEqual(['ingest']);
  expect(await press('Home', 'Tab', 'f')).toEqual(['rates']);
  expect(await press('Home', 'Tab', 'End')).toEqual(['shops']);
  expect(await page.locator('article:visible').count()).toBe(2);
});

test("it says that it is old once it is, by the reader's clock", async () => {
  const page = await open('status');
  await page.clock.fastForward(30 * HOUR);
  expect(await page.isVisible('[role=alert]')).toBe(false);
  await page.clock.fastForward(TODAY + 12.5 * DAY - (await page.evaluate(() => Date.now())));
  expect(await page.innerText('[role=alert]:visible')).toMatch(
    /This page is old\s+It was made 12 days ago, at 2026-06-10/,
  );
});

test('without scripts it still shows its history, and when it was made', async () => {
  const page = await open('status', { javaScriptEnabled: false });
  expect([await incidentsOf(page).count(), await page.locator('form:visible').count()]).toEqual([3, 0]);
  expect(await page.innerText('header')).toContain('As of 2026-06-10 12:00 UTC');
});

test('hostile names stay text, and can be filtered by', async () => {
  const page = await open('hostile-status');
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 1]);
  expect([await page.innerText('h1'), await page.title()]).toEqual([HOSTILE, expect.stringContaining(HOSTILE)]);
  await page.selectOption('[name=subject]', HOSTILE);
  expect(await incidentsOf(page).allInnerTexts()).toEqual([expect.stringContaining(HOSTILE)]);
});

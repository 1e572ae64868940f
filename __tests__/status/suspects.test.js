import { statusOf } from '../browser/scenes.js';
import { PAGE, scraped, shops } from '../quarantine/scraper.js';

test('a past incident names the code that changed before it, and not the fix', async () => {
  const events = {
    8: { 'scrape.py': 'broken', 'data/b.json': PAGE },
    9: { 'scrape.py': 'mended' },
    12: { 'data/c.json': PAGE },
  };
  const filesOn = (day) => ({ ...shops(day), ...events[day] });
  const { json, page } = await statusOf(scraped({ days: 14, filesOn }).clone('--depth=1'));
  const [first, second] = json.incidents;
  expect([first.suspects, second.suspects]).toEqual([[{ commit: first.first_bad_commit, files: ['scrape.py'] }], []]);
  expect(page).toMatch(/no code changed, so look at the source[^]*Code changed in \w{7} \(scrape\.py\)/);
});

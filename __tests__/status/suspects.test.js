import { isCodeOrSetup } from '../../src/sources/code.js';
import { statusOf } from '../browser/scenes.js';
import { PAGE, scraped, shops } from '../quarantine/scraper.js';

test('a past incident names the code that changed before it, and not the fix', async () => {
  const events = {
    8: { 'scrape.py': 'broken', 'data/b.json': PAGE },
    9: { 'scrape.py': 'mended' },
    12: { 'data/a.json': PAGE, 'data/c.json': PAGE },
  };
  const filesOn = (day) => ({ ...shops(day), ...events[day] });
  const { json, page } = await statusOf(scraped({ days: 14, filesOn }).clone('--depth=1'));
  const [first, second] = json.incidents;
  expect([first.suspects, second.suspects]).toEqual([[{ commit: first.first_bad_commit, files: ['scrape.py'] }], []]);
  expect(second.files).toEqual(['data/a.json', 'data/c.json']);
  expect(page).toMatch(/no code changed, so look at the source[^]*Code changed in \w{7} \(scrape\.py\)/);
});

test.each([
  [true, ['scrape', 'Snakefile', 'pipeline.yml', 'sources.yaml', 'etl/dvc.yaml']],
  [false, ['LICENSE', 'README.md', 'stopline.yml', 'people/ann.yml', 'lists/hosts']],
])('that a change to a file can be the cause is %s of %j', (expected, files) => {
  expect(files.filter((file) => isCodeOrSetup(file) === expected)).toEqual(files);
});

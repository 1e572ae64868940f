import { read } from '../../src/formats/text.js';
import { PAGE, readAll } from './support.js';

test.each(['\n', '\r\n', '\r'])('records are lines ending in %j, less blank ones and comments', async (ending) => {
  const long = 'x'.repeat(20_000);
  const reading = await readAll(read, 'a.txt', ['# Made today', '', long, ' ', 'b # c', '  # d', 'e'].join(ending), {
    piece: 1,
  });
  expect(reading).toMatchObject({ outline: 'lines', count: 3, records: [long, 'b # c', 'e'], lines: [3, 5, 7] });
  expect(reading.content).toEqual(['# Made today', long, 'b # c', '  # d', 'e']);
});

test("Markdown's headings are records", async () => {
  expect((await readAll(read, 'a.MD', '# Title\n\ntext\n')).records).toEqual(['# Title', 'text']);
});

test.each([
  ['a.txt', PAGE, 'page'],
  ['a.md', `<!-- a -->\n${PAGE}`, 'page'],
  ['a.m3u', '<h1>Forbidden</h1>', 'page'],
  ['a.txt', '<?xml version="1.0"?>\n<Error><Code>NoSuchKey</Code></Error>', 'page'],
  ['a.md', '<!-- Generated -->\n# Title', 'lines'],
  ['a.md', '<p align="center">Logo</p>', 'lines'],
  ['a.md', '<div>\n<h1>Title</h1>', 'lines'],
  ['a.plist', '<?xml version="1.0"?>\n<!DOCTYPE plist>\n<plist/>', 'lines'],
  ['a.txt', '<TICKER>,<DATE>', 'lines'],
  ['.gitkeep', '', 'lines'],
  ['a.model', 'ab\0\x01', 'bytes'],
])('%s with %j is %s', async (file, content, outline) => {
  const reading = await readAll(read, file, content, { piece: 3 });
  expect(reading.outline).toBe(outline);
  expect(reading.problems.map(({ kind }) => kind)).toEqual(outline === 'page' ? ['parse/html'] : []);
});

test('a huge line is not read', async () => {
  expect((await readAll(read, 'a.txt', 'x'.repeat(2 ** 24 + 1))).tooLarge).toBe('a line is larger than 16 MiB');
});

test('a calendar must have its end', async () => {
  const calendar = 'BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nEND:VEVENT\r\n';
  expect((await readAll(read, 'a.ics', `${calendar}END:VCALENDAR\r\n<!-- Cached -->\r\n`)).problems).toEqual([]);
  expect((await readAll(read, 'a.ics', calendar)).problem.kind).toBe('parse/wrong-format');
});

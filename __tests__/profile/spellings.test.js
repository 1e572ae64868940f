import { tableFields } from '../../src/formats/fields.js';
import { contentsMetric } from '../../src/profile/metrics/contents.js';
import { measure, NOTHING, table } from './batches.js';

function column(cells, { decimalMark, dateOrder } = {}, cuts = []) {
  const file = table(['a'], ...cells.map((cell) => [cell]));
  file.list.fields = tableFields({ columns: ['a'], line: 1, decimalMark });
  return measure(contentsMetric(NOTHING, dateOrder), file, cuts).lists[0].fields[0];
}

test.each([
  [['0,5', '1,250', '25.000', '1.234,5', '7'], { decimalMark: ',' }, ['0.5', '1.25', '25000', '1234.5', '7']],
  [['0.5', '1,250', '25.000'], { decimalMark: '.' }, ['0.5', '1250', '25']],
  [['03/04/2026', '05/04/2026'], { dateOrder: 'dayFirst' }, ['2026-04-03', '2026-04-05']],
  [['03/04/2026', '05/04/2026'], { dateOrder: 'monthFirst' }, ['2026-03-04', '2026-05-04']],
  [['03/04/2026', '13/04/2026', '02/05/2026'], {}, ['2026-04-03', '2026-04-13', '2026-05-02']],
  [['04/03/2026', '04/13/2026', '05/02/2026'], {}, ['2026-04-03', '2026-04-13', '2026-05-02']],
])('%j with %j is measured as its plain spelling is', (cells, conventions, plain) => {
  expect(column(cells, conventions)).toEqual(column(plain));
  expect(column(cells, conventions, [{ at: 1, isNewState: true }])).toEqual(column(plain));
});

test.each([[['03/04/2026', '05/04/2026']], [['13/04/2026', '04/14/2026']]])('%j has no range', (cells) => {
  const { types, times } = column(cells);
  expect({ types, times }).toEqual({ types: { time: 2 }, times: undefined });
});

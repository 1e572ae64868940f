import { problem } from '../../findings/problem.js';
import { counted, formatNumber } from '../../util/text.js';
import type { Rule } from './rule.js';

export function minCountRule(minimum: number): Rule {
  return ({ file }) => ({
    end({ count }) {
      if (count >= minimum) return [];
      const message = `${file} has ${counted(count, 'record')}; the minimum is ${formatNumber(minimum)}`;
      const details = { observed_counts: { records: count } };
      return [problem('integrity/min-count', message, { file, line: 1, details })];
    },
  });
}

import { createRepo } from '../support/repo.js';

/** A repository whose facet `feed` is the folder `data`, with these record rules. Its files are an hour old. */
export function feed(files, records, facet = {}) {
  return createRepo()
    .policy({ facets: { feed: { paths: 'data', records, ...facet } } })
    .commit(1, files);
}

export function checkContent(repo, options = {}) {
  return repo.check({ guards: ['content'], ...options });
}

/** Each finding as `kind file:line`, after its severity unless it is an error. */
export function brief({ findings }) {
  return findings.map(
    ({ severity, kind, file, line }) => `${severity === 'error' ? '' : `${severity} `}${kind} ${file}:${line}`,
  );
}

/**
 * Checks a table of cases in one repository, which is far quicker than one each, and makes a test of each row. A row
 * is `[name, file, content, expected, {rules, schema, message}]`, where `expected` lists findings as `CLASS kind:line`.
 */
export function testFiles(rows) {
  const fileOf = (index) => `case${index}/${rows[index][1]}`;
  let report;
  beforeAll(async () => {
    const repo = createRepo();
    const facets = rows.map(([, , content, , { rules, schema } = {}], index) => {
      repo.write({ [fileOf(index)]: content, ...(schema && { [`schemas/${index}.json`]: schema }) });
      const records = { ...rules, ...(schema && { schema: `schemas/${index}.json` }) };
      return [`case${index}`, { paths: fileOf(index), records }];
    });
    report = await checkContent(repo.policy({ facets: Object.fromEntries(facets) }).commit(1));
  });
  test.each(rows.map((row, index) => [row[0], index]))('%s', (_name, index) => {
    const [, , , expected, { message } = {}] = rows[index];
    const found = report.findings.filter(({ subject }) => subject === `case${index}`);
    expect(found.map((one) => `${one.class} ${one.kind}:${one.line}`).sort()).toEqual(expected.toSorted());
    for (const one of found) expect(one).toMatchObject({ file: fileOf(index), severity: 'error' });
    if (message) expect(found.map((one) => one.message).join('\n')).toContain(message);
  });
}

export const schemaMismatch = (...found) => found.map((one) => `SCHEMA_MISMATCH ${one}`);
export const integrityMismatch = (...found) => found.map((one) => `INTEGRITY_MISMATCH ${one}`);

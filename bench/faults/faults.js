// Each fault gives the text of a spoilt file, or undefined if the file has nothing that it could spoil.

const REPLY = '{"message":"API rate limit exceeded","documentation_url":"https://example.com/limits"}\n';

const isValue = (value) => typeof value !== 'object' && value !== undefined && String(value).trim() !== '';
const isNumber = (value) => isValue(value) && typeof value !== 'boolean' && Math.abs(Number(value)) > 0;

export const FAULTS = {
  'A reply in place of the data': () => REPLY,
  'No records': ({ write }) => write([]),
  'Half of the records': ({ records, write }) => write(records.slice(0, records.length >> 1)),
  'A field is empty': inOneField(isValue, (record, field) => ({ ...record, [field]: null })),
  'A field is gone': inOneField(isValue, (record, field) => {
    const rest = { ...record };
    delete rest[field];
    return rest;
  }),
  'Numbers became text': inOneField(isNumber, (record, field) => ({ ...record, [field]: `${record[field]} units` })),
  'Every record twice': ({ records, write }) => write([...records, ...records]),
  'UTF-8 read as Latin-1': ({ records, write }) => {
    const hasLetters = records.some((record) => /[^\P{L}a-zA-Z]/u.test(JSON.stringify(record)));
    return hasLetters ? Buffer.from(write(records)).toString('latin1') : undefined;
  },
  'Numbers times 1,000': inOneField(isNumber, (record, field) => {
    const value = record[field];
    return isNumber(value)
      ? { ...record, [field]: typeof value === 'string' ? String(value * 1000) : value * 1000 }
      : record;
  }),
};

/** Changes one of the fields that fit in most records. `choice` is a whole number that picks it. */
function inOneField(fits, change) {
  return ({ records, write }, choice) => {
    if (!records.every((record) => record?.constructor === Object)) return undefined;
    const fields = Object.keys(records[0]).filter(
      (field) => records.filter((record) => fits(record[field])).length * 2 > records.length,
    );
    if (fields.length === 0) return undefined;
    return write(records.map((record) => change(record, fields[choice % fields.length])));
  };
}

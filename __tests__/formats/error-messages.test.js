import { isErrorMessage } from '../../src/formats/pages.js';

const titled = (title) => `<!DOCTYPE html><html><head><title>${title}</title></head></html>`;

test.each([
  '404: Not Found',
  'HTTP 503 Service Unavailable\n',
  'error code: 1020',
  '{"message": "API rate limit exceeded"}',
  '{"errors": [{"code": 88}]}',
  titled('Just a moment...'),
  titled('502 Bad Gateway'),
  titled('example.org | 522: Connection timed out'),
])('%j is an error message', (text) => {
  expect(isErrorMessage(text)).toBe(true);
});

test.each([
  '404',
  'Not found: three parcels\nFound: nine',
  '{"errors": [], "level": 4}',
  '{"message": "Price updated", "level": 4}',
  `{"error": "${'long '.repeat(300)}"}`,
  titled('Forbidden Planet'),
  '# Feeds\n<title>404 Not Found</title>',
])('%j is none', (text) => {
  expect(isErrorMessage(text)).toBe(false);
});

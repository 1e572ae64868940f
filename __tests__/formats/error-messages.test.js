import { isErrorMessage } from '../../src/formats/error-messages.js';

const titled = (title) => `<!DOCTYPE html><html><head><title>${title}</title></head></html>`;

test.each([
  '404: Not Found',
  'HTTP 503 Service Unavailable\n',
  'error code: 1020',
  '{"message": "API rate limit exceeded"}',
  '{"errors": [{"code": 88}]}',
  '{"status": "error", "data": null}',
  '{"error": true}',
  '{"timestamp": 1, "status": 500, "error": "Oops", "message": "", "path": "/"}',
  '{"detail": "Not found."}',
  '{"Information": "Our standard API rate limit is 25 requests per day"}',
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
  '{"message": "Speed limit reduced"}',
  '{"message": "Mend an error", "sha": "a1"}',
  '{"id": 4, "name": "build", "error": "It did not compile"}',
  '{"error": "none", "level": 4}',
  '{"error": false, "level": 4}',
  '{"error": "cut',
  '{"checked": 58, "errors": ["a"]}',
  '{"errors": {"missing": 0}}',
  titled('Forbidden Planet'),
  '# Feeds\n<title>404 Not Found</title>',
])('%j is none', (text) => {
  expect(isErrorMessage(text)).toBe(false);
});

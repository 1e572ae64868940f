import fs from 'node:fs';
import { jest } from '@jest/globals';
import { makeFolder } from '../../src/commands/write-file.js';
import { createFolder } from '../support/repo.js';

afterEach(() => jest.restoreAllMocks());

test.each(['old', 'old/new', 'a/b/c'])('the folder %s is made', (name) => {
  const location = createFolder().write({ 'old/file': '' }).path(name);
  makeFolder(location);
  expect(fs.statSync(location).isDirectory()).toBe(true);
});

test.each(['file', 'file/below'])('%s is refused, where a file has the name', (name) => {
  const location = createFolder().write({ file: '' }).path(name);
  expect(() => makeFolder(location)).toThrow(/EEXIST|ENOTDIR/);
});

test('a file system that answers ENOENT for ever is asked once', () => {
  const location = createFolder().path('a/b');
  const mkdir = jest.spyOn(fs, 'mkdirSync').mockImplementation(() => {
    throw new Error('ENOENT');
  });
  expect(() => makeFolder(location)).toThrow('ENOENT');
  expect(mkdir.mock.calls).toEqual([[expect.stringMatching(/a$/)]]);
});

import type { KindTable } from './kind-info.js';

/** What can go wrong with any file. */
export const FILE_KINDS = {
  'input/missing': {
    meaning: 'A needed file does not exist.',
    causes: 'The producer did not run or wrote elsewhere, an artifact was not downloaded, or the path is mistyped.',
    remedy: 'Run the job that writes this file, or correct the path.',
  },
  'structure/outside-checkout': {
    meaning: 'A path leaves the checkout, by "..", as an absolute path or through a link. It was not opened.',
    causes: 'The producer recorded a path from its own machine.',
    remedy: 'Have the producer write relative paths to files inside the repository.',
  },
  'system/unreadable': {
    meaning: 'A file or folder exists and could not be read.',
    causes: 'Its permissions, or an I/O error.',
    remedy: 'Make it readable to this job, and run again.',
  },
  'unsupported/too-large': {
    meaning: "A file, or a part of it, is past one of Stopline's limits.",
    causes: 'A data file was named where evidence was expected, or one document holds what should be many records.',
    remedy: 'Check the path. Have the producer write large data as JSONL or CSV, with one record a line.',
  },
  'parse/empty': {
    meaning: 'The file is empty, and its format does not allow that.',
    causes: 'A download failed after the shell had already emptied the file.',
    remedy: 'Make the producer fail when its fetch fails (curl --fail, set -o pipefail), and run it again.',
  },
  'parse/html': {
    meaning: 'The file is a web page, not data.',
    causes: 'An error page, a login page or a rate-limit notice was saved in place of the data.',
    remedy: 'Make the producer check the HTTP status and content type (curl --fail), and run it again.',
  },
  'parse/json': {
    meaning: 'A JSON file or line does not parse.',
    causes: 'A download or a write was cut short, a log line got mixed in, or merge conflict markers were committed.',
    remedy:
      'Mend what writes that line, and run it again. If the file was cut short, write to a temporary file and rename it when it is whole.',
  },
  'parse/yaml': {
    meaning: 'A YAML file does not parse.',
    causes: 'A slip in indentation or quoting, a repeated key, or too many aliases.',
    remedy: 'Correct whatever writes that line.',
  },
  'internal/error': {
    meaning: 'Stopline itself failed, so the check proves nothing.',
    causes: 'A bug in Stopline.',
    remedy: 'Run again with STOPLINE_DEBUG=1, and report the trace that it prints.',
    waivable: false,
  },
} satisfies KindTable;

import { content } from './content/index.js';
import { freshness } from './freshness/index.js';
import type { Guard } from './guard.js';
import { ledger } from './ledger/index.js';
import { manifest } from './manifest/index.js';
import { publication } from './publication/index.js';
import { runRecord } from './run-record/index.js';
import { stages } from './stages/index.js';

export const GUARDS: Guard[] = [stages, freshness, content, runRecord, manifest, ledger, publication];

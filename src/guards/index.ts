import { content } from './content.js';
import { freshness } from './freshness.js';
import type { Guard } from './guard.js';
import { ledger } from './ledger.js';
import { manifest } from './manifest.js';
import { publication } from './publication.js';
import { runRecord } from './run-record.js';
import { stages } from './stages.js';

export const GUARDS: Guard[] = [stages, freshness, content, runRecord, manifest, ledger, publication];

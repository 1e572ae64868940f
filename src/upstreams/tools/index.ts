import type { ManifestFormat } from '../manifest.js';
import type { RunFormat } from '../run.js';
import { dataPackage } from './data-package.js';
import { dbt } from './dbt.js';
import { dvcFile, dvcLock } from './dvc.js';
import { mappedManifest } from './mapped-manifest.js';
import { mappedRun } from './mapped-run.js';
import { nativeManifest } from './native-manifest.js';
import { nativeRun } from './native-run.js';
import { openLineage } from './openlineage.js';

// The first format that recognises a file reads it. The policy's own `fields` come first, since it asked for them.
export const RUN_FORMATS: RunFormat[] = [mappedRun, nativeRun, dbt, openLineage];
export const MANIFEST_FORMATS: ManifestFormat[] = [mappedManifest, nativeManifest, dataPackage, dvcLock, dvcFile];

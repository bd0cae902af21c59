import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CDKTF, inDist, mustRun, Project, ROOT } from './project';

/** Builds the packages, and installs the one that the others are compared with. */
export default function setup(): void {
  mustRun(ROOT, 'npm', ['run', 'package']);
  process.env.PACKAGE_TEST_FOLDER = mkdtempSync(join(tmpdir(), 'pools-package-'));
  Project.create('reference').install(inDist(/^cdktf-.*\.tgz$/), ...CDKTF);
}

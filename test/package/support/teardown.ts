import { rmSync } from 'node:fs';

export default function teardown(): void {
  rmSync(process.env.PACKAGE_TEST_FOLDER!, { recursive: true });
}

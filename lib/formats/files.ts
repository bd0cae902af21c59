import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { within } from './errors';

const MAX_MIB = 256;

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file: check the path',
  ENOTDIR: 'no such file: check the path',
  EISDIR: 'is a folder: name a file',
  EACCES: 'permission denied: check who may read it',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 text: save it as UTF-8 (in a spreadsheet, "CSV UTF-8")',
};

/** Hands a file's text to `read`, without a BOM and with Unix line ends, and puts the file's name before any error. */
export function readFile<T>(file: string, read: (text: string) => T): T {
  return within(file, () => read(readText(file)));
}

function readText(file: string): string {
  try {
    if (fs.statSync(file).size > MAX_MIB * 2 ** 20) {
      throw new Error(`is larger than the limit of ${MAX_MIB} MiB: leave out what is not needed`);
    }
    const text = new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(file));
    return text.replaceAll('\r\n', '\n').replaceAll('\r', '\n');
  } catch (error) {
    const problem = FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
    throw problem ? new Error(problem) : error;
  }
}

/** Readers see the old text or the new, never a part. A symlink and the file's mode survive. */
export function writeAtomically(file: string, text: string): void {
  within(`cannot write ${file}`, () => {
    const target = followLinks(file);
    const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
    const draft = path.join(path.dirname(target), `.${randomUUID()}.tmp`);
    try {
      fs.writeFileSync(draft, text, { flag: 'wx', mode, flush: true });
      // The umask has narrowed the mode above.
      if (mode !== undefined) fs.chmodSync(draft, mode);
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

/** Unlike `realpath`, also follows a link to a file that does not exist yet. */
function followLinks(file: string): string {
  if (fs.statSync(file, { throwIfNoEntry: false })) return fs.realpathSync(file);
  const folder = path.dirname(file);
  if (!fs.existsSync(folder)) throw new Error(`the folder ${folder} does not exist: create it`);
  if (!fs.lstatSync(file, { throwIfNoEntry: false })) return file;
  return followLinks(path.resolve(fs.realpathSync(folder), fs.readlinkSync(file)));
}

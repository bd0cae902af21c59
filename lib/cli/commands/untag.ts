import { marksOf } from '../../model/marks';
import { Context } from '../context';
import { checkChoice } from '../node-choice';
import { Result } from '../runner';
import { unmark, Unmarking, UnmarkOptions } from '../unmark';

const TAGS: Unmarking = {
  mark: 'tag',
  markOf: (node) => marksOf(node).tag,
  without: (node) => ({ ...marksOf(node), tag: undefined }),
};

export function run(context: Context, options: UnmarkOptions, names: string[]): Promise<Result> {
  checkChoice(names, options);
  return unmark(context, TAGS, names, options);
}

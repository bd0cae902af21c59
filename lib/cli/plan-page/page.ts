import { countOf } from '../../model/count';
import { printable } from '../terminal';
import { Column, Layout, Pool, Tile } from './layout';
import { STYLE } from './style';

class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | Markup[] | string | number | false | undefined;

/** Everything put into the template is escaped, unless it came from a template itself. */
function markup(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(template.reduce((source, text, i) => source + render(parts[i - 1]) + text));
}

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('\n');
  if (part instanceof Markup) return part.source;
  if (part === false || part === undefined) return '';
  return printable(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function renderPage({ stacks, pools, zones, fleets }: Layout, problems: string[]): string {
  const title = `Placement of ${stacks.join(', ')}`;
  const racks = fleets.flatMap((fleet) => fleet.racks);
  const tiles = [...zones, ...racks].flatMap((column) => column.tiles);
  const count = (kind: Tile['kind']): number => tiles.filter((tile) => tile.kind === kind).length;
  const summary = [
    countOf(count('machine') + count('to-write'), 'machine'),
    countOf(pools.length, 'pool'),
    racks.length > 0 && countOf(count('free'), 'free node'),
    `${countOf(count('to-write'), 'pin')} to write`,
  ];
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<h1>${title}</h1>
<p class="summary">${summary.filter(Boolean).join(' · ')}</p>
${problems.map((problem) => markup`<p class="problem">${problem.replaceAll('\n', ' ')}</p>`)}
<ul class="legend">${pools.map(legendEntry)}</ul>
${zones.length > 0 && section('Zones', undefined, zones)}
${fleets.map((fleet) => section('Racks', fleet.inventory, fleet.racks))}
</html>
`.source;
}

// Steps of the golden angle keep any number of pools apart on the colour wheel.
function hue(pool: Pool | undefined): Part {
  return pool && markup` style="--hue: ${Math.round(255 + pool.index * 137.5) % 360}"`;
}

function legendEntry(pool: Pool): Markup {
  return markup`<li${hue(pool)}><b>${pool.label}</b> <small>${pool.detail}</small></li>`;
}

function section(title: string, source: string | undefined, columns: Column[]): Markup {
  return markup`<h2>${title} <small>${source}</small></h2>
<div class="columns">${columns.map(column)}</div>`;
}

function column({ title, tiles }: Column): Markup {
  return markup`<section><h3>${title} <small>${tiles.length}</small></h3>
<ul>${tiles.map(tile)}</ul></section>`;
}

function tile({ kind, title, detail, pool, node, hardware }: Tile): Markup {
  const place = node !== undefined && markup`<span>${node}</span> <small>${hardware}</small>`;
  return markup`<li class="tile ${kind}"${hue(pool)}><b>${title}</b> <small>${detail}</small> ${place}</li>`;
}

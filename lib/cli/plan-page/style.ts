export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2230; --soft: #566070; --line: #d5d9e0; --tint: 95%;
}
@media (prefers-color-scheme: dark) {
  :root { --page: #12151b; --card: #1b2029; --ink: #e8ebf0; --soft: #aab3c2; --line: #39414f; --tint: 31%; }
}
* { box-sizing: border-box; }
body {
  max-width: 1400px; margin: 0 auto; padding: 28px 32px; overflow-wrap: anywhere;
  font: 14px/1.4 system-ui, sans-serif; background: var(--page); color: var(--ink);
}
h1 { margin: 0; font-size: 24px; }
h2 { margin: 24px 0 10px; font-size: 17px; }
h3 { display: flex; justify-content: space-between; gap: 8px; margin: 0 2px 10px; font-size: 14px; }
small, .summary { color: var(--soft); font-weight: normal; }
small { font-size: 12px; }
ul { margin: 0; padding: 0; list-style: none; }
.summary { margin: 2px 0 16px; }
.problem { padding: 10px 14px; border: 1px solid #d33; border-radius: 8px; background: var(--card); }
.legend { display: flex; flex-wrap: wrap; gap: 6px 22px; }
.legend li::before {
  content: ""; display: inline-block; width: 11px; height: 11px; margin-right: 6px; border-radius: 3px;
  background: oklch(62% 0.16 var(--hue));
}
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); gap: 14px; }
section { padding: 12px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
section ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr)); gap: 6px; }
.tile {
  display: grid; justify-content: space-between; align-items: baseline; gap: 0 10px;
  padding: 6px 10px; border: 1px solid transparent; border-radius: 6px;
}
.tile:has(span) { grid-template-columns: auto auto; }
.tile:has(span) small { justify-self: end; }
.tile span { font: 12px ui-monospace, monospace; }
.machine, .to-write {
  border-left: 5px solid oklch(62% 0.16 var(--hue)); background: oklch(var(--tint) 0.035 var(--hue));
}
.to-write b + small { padding: 0 8px; border-radius: 9px; background: #ffd666; color: #3d2c00; }
.free, .unavailable { padding-left: 14px; color: var(--soft); }
.free b, .unavailable b { font-weight: normal; }
.free { border: 1px dashed var(--soft); }
.unavailable {
  border-color: var(--line);
  background: repeating-linear-gradient(135deg, var(--page) 0 6px, var(--card) 6px 12px);
}
@media (max-width: 600px) { body { padding: 16px; } }
`;

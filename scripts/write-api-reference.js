// Writes docs/api.md from the doc comments.
const fs = require('node:fs');
const path = require('node:path');
const { renderReference } = require('./packaging/api-reference');
const { compile } = require('./packaging/jsii');
const { ROOT, withStage } = require('./packaging/stage');

fs.writeFileSync(path.join(ROOT, 'docs', 'api.md'), renderReference(withStage(compile)));

export const id = 5105;
export const ids = [5105];
export const modules = {

/***/ 55105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/commands/results.ts
var results = __webpack_require__(75396);
// EXTERNAL MODULE: ./src/commands/table.ts
var table = __webpack_require__(83902);
// EXTERNAL MODULE: ./src/system/cancellation.ts
var cancellation = __webpack_require__(18478);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/processes/supervisor.ts
var supervisor = __webpack_require__(47625);
// EXTERNAL MODULE: ./src/views/blocks.ts
var blocks = __webpack_require__(41738);
// EXTERNAL MODULE: ./src/views/index.ts + 7 modules
var views = __webpack_require__(90970);
// EXTERNAL MODULE: ./src/views/text.ts
var views_text = __webpack_require__(15655);
// EXTERNAL MODULE: ./src/commands/options.ts + 1 modules
var options = __webpack_require__(25835);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
;// CONCATENATED MODULE: ./src/action/inputs.ts





const inputName = (option) => options/* OPTIONS */.lw[option].input ?? option;
/** Inputs that hold a credential, unless they hold a path. */
const CREDENTIALS = ['kubeconfig', 'token', 'sign-key', 'unseal-key', 'ssh-key'];
/** Reads the Action's inputs into the same options that the CLI makes of its arguments. */
function readInputs() {
    for (const option of CREDENTIALS)
        mask(core.getInput(option));
    const mode = core.getInput('mode');
    const command = (0,table/* findCommand */.Zv)(mode);
    if (!command)
        throw (0,errors/* badInput */.AN)(`The input "mode" cannot be "${mode}". ${(0,words/* suggest */.ZA)(mode, table/* COMMAND_NAMES */.nZ)}`);
    const given = {};
    for (const option of options/* OPTION_NAMES */.TM) {
        const value = core.getInput(inputName(option)) || core.getInput(option);
        if (value && (0,table/* optionsOf */.cz)(command).includes(option))
            given[option] = options/* OPTIONS */.lw[option].repeats === 'literals' ? linesOf(option) : [value];
        else if (value && option !== 'token')
            core.warning(`Mode "${mode}" does not use the input "${inputName(option)}".`);
    }
    const missing = command.required.find((option) => !given[option]);
    if (missing) {
        const remedy = missing === 'bundle' ? 'Check that the render job sets its output, and that this job needs it.' : 'Add it.';
        throw (0,errors/* badInput */.AN)(`Mode "${mode}" needs the input "${inputName(missing)}", which is empty. ${remedy}`);
    }
    return { command, options: (0,options/* readOptions */.Tt)(given, (option) => `The input "${inputName(option)}"`) };
}
const linesOf = (input) => core.getInput(input, { trimWhitespace: false })
    .split(/\r?\n/)
    .filter((line) => line.trim());
/** The runner masks line by line. Short lines such as `kind: Config` would be masked wherever they occur. */
function mask(value) {
    const isPath = !value.includes('\n') && /^[/.~]|^[A-Za-z]:\\|\.(ya?ml|json|pem|key|txt|conf)$/.test(value);
    for (const line of isPath ? [] : value.split('\n'))
        if (line.trim().length >= 32)
            core.setSecret(line.trim());
}

// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/temp.ts
var temp = __webpack_require__(77299);
;// CONCATENATED MODULE: ./src/action/install-tool.ts







const os = process.platform === 'win32' ? 'windows' : process.platform;
const arch = process.arch === 'x64' ? 'amd64' : process.arch;
const exe = os === 'windows' ? '.exe' : '';
const withOwnChecksum = (file, inside) => ({ file, checksums: `${file}.sha256`, inside });
const onGitHub = (repository, version, name) => {
    const release = `github.com/${repository}/releases/download/v${version}`;
    return { file: `${release}/${name}`, checksums: `${release}/checksums.txt` };
};
/** Each tool's place among its maker's releases, and the version to take when the bundle names none. */
const RELEASES = {
    helm: {
        usual: '4.2.0',
        at: (version) => withOwnChecksum(`get.helm.sh/helm-v${version}-${os}-${arch}.${exe ? 'zip' : 'tar.gz'}`, `${os}-${arch}/helm${exe}`),
    },
    kubectl: {
        usual: '1.34.3',
        at: (version) => withOwnChecksum(`dl.k8s.io/release/v${version}/bin/${os}/${arch}/kubectl${exe}`),
    },
    kpt: { usual: '1.0.0-beta.56', at: (version) => onGitHub('kptdev/kpt', version, `kpt_${os}_${arch}`) },
    kapp: { usual: '0.60.0', at: (version) => onGitHub('carvel-dev/kapp', version, `kapp-${os}-${arch}${exe}`) },
};
/** Installs tools into the runner's tool cache. It gives undefined for a tool that it does not know. */
function toolInstaller(mirror, context) {
    const installed = new Map();
    const base = mirror ? mirror.replace(/\/*$/, '/') : 'https://';
    return async (name, wanted) => {
        const release = (0,collections/* own */.ZV)(RELEASES, name);
        if (!release)
            return undefined;
        // The version comes from a bundle and goes into a URL.
        const version = wanted && /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(wanted) ? wanted : release.usual;
        return (0,collections/* cached */.PO)(installed, `${name} ${version}`, () => install(name, version, release.at(version), base, context).catch((error) => {
            throw (0,errors/* failure */.V2)('service-failed', `Cannot install ${name} ${version}: ${(0,errors/* messageOf */.bD)(error)}. Put it on PATH, or set "tool-mirror".`, error);
        }));
    };
}
async function install(name, version, download, base, context) {
    const cache = await Promise.all(/* import() */[__webpack_require__.e(2088), __webpack_require__.e(9805)]).then(__webpack_require__.bind(__webpack_require__, 59805));
    const program = name + exe;
    const found = cache.find(name, version);
    if (found)
        return external_node_path_default().join(found, program);
    (0,system_context/* info */.pq)(context, `Installing ${name} ${version}.`);
    return (0,temp/* withTempFolder */.J)(async (folder) => {
        const fetch = (file) => cache.downloadTool(base + file, external_node_path_default().join(folder, external_node_path_default().posix.basename(file)));
        const [file, checksums] = [await fetch(download.file), await fetch(download.checksums)];
        if ((0,hash/* sha256 */.sc)((0,external_node_fs_.readFileSync)(file)) !== publishedChecksum((0,external_node_fs_.readFileSync)(checksums, 'utf8'), external_node_path_default().basename(file))) {
            throw new Error('the download does not match its published checksum');
        }
        const unpack = file.endsWith('.zip') ? cache.extractZip : cache.extractTar;
        const binary = download.inside
            ? external_node_path_default().join(await unpack(file, external_node_path_default().join(folder, 'unpacked')), download.inside)
            : file;
        (0,external_node_fs_.chmodSync)(binary, 0o755);
        return external_node_path_default().join(await cache.cacheFile(binary, program, name, version), program);
    });
}
/** From a list in the format of `sha256sum`, or a file with one bare hash. */
function publishedChecksum(text, name) {
    const entries = text
        .trim()
        .split('\n')
        .map((line) => line.trim().split(/\s+\*?(?:\.\/)?/));
    return entries.find(([, file = name]) => file === name)?.[0]?.toLowerCase();
}

// EXTERNAL MODULE: ./src/views/progress.ts
var progress = __webpack_require__(69279);
;// CONCATENATED MODULE: ./src/action/log.ts




/** An annotation on the offending file and line. The message names them too, because the log shows it alone. */
function annotate(level, problem) {
    core[level]((0,views_text/* inert */.tJ)((0,errors/* describeProblem */.BJ)(problem)), { file: problem.place?.file, startLine: problem.place?.line });
}
/** Turns events into the job's log. */
function logger() {
    const deservesLine = (0,progress/* progressFilter */.k)();
    const warned = new Set();
    return (event) => {
        switch (event.type) {
            case 'info':
                return core.info((0,views_text/* inert */.tJ)(event.message));
            case 'debug':
                return core.info((0,views_text/* inert */.tJ)(`debug: ${event.message}`));
            case 'output':
                return core.info((0,views_text/* inert */.tJ)(`${event.source} | ${event.line}`));
            case 'mask':
                return core.setSecret(event.value);
            case 'progress':
                if (deservesLine(event.topic, event.message))
                    core.info((0,views_text/* oneLine */.TN)(`${event.topic}: ${event.message ?? ''}`));
                return;
            case 'warning':
                if (!warned.has((0,errors/* describeProblem */.BJ)(event)))
                    annotate('warning', event);
                warned.add((0,errors/* describeProblem */.BJ)(event));
        }
    };
}

// EXTERNAL MODULE: ./src/action/markdown.ts
var markdown = __webpack_require__(38037);
;// CONCATENATED MODULE: ./src/action/outputs.ts


/** The Action's outputs, each with its place in the result. */
const OUTPUTS = {
    bundle: { about: "The bundle's pinned reference, for the `bundle` input of a later job.", path: ['ref'] },
    digest: { about: "The bundle's digest.", path: ['digest'] },
    name: { about: 'The name of the bundle or release.', path: ['name'] },
    profiles: {
        about: "The bundle's profiles in the order of promotion, as a JSON list for a job matrix.",
        path: ['profileNames'],
    },
    revision: {
        about: 'The revision that a deploy or rollback added, or the latest one in `status`.',
        path: ['revision'],
    },
    plan: {
        about: 'The value of the plan that `diff` or a dry run shows, for the `plan` input of a later job.',
        path: ['plan'],
    },
    changed: {
        about: '`true` if any object was, or would be, changed, or any hook or command run. In `facts`: if the file has changed.',
        path: ['changed'],
    },
    healthy: { about: '`true` if `status` finds every app healthy, or on its way in a deploy.', path: ['healthy'] },
    created: { about: 'How many objects were, or would be, created.', path: ['counts', 'created'] },
    updated: { about: 'How many objects were, or would be, updated.', path: ['counts', 'updated'] },
    unchanged: { about: 'How many objects were already as they should be.', path: ['counts', 'unchanged'] },
    pruned: { about: 'How many objects were, or would be, deleted.', path: ['counts', 'pruned'] },
    'result-file': { about: 'The path of a file with the whole result, as `--json` prints it.', path: ['resultFile'] },
};
/** The outputs that a result has. */
function outputsOf({ data }, resultFile) {
    const profileNames = (0,collections/* unlessEmpty */.A5)((0,json/* objectsAt */.yR)(data, 'profiles').map(({ name }) => name));
    const values = { ...data, profileNames, resultFile };
    return Object.entries(OUTPUTS).flatMap(([name, { path }]) => {
        const value = (0,json.at)(values, ...path);
        return value === undefined ? [] : [[name, typeof value === 'string' ? value : (0,json/* toJson */.aB)(value)]];
    });
}

;// CONCATENATED MODULE: ./src/action/render-cache.ts





/** Keeps the render cache in GitHub's cache service, whose entries never change: each save has a new key. */
function actionCache(context) {
    return async (scope) => {
        const { RUNNER_TEMP: temp } = context.env;
        const cache = await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(2088), __webpack_require__.e(1030), __webpack_require__.e(1947)]).then(__webpack_require__.bind(__webpack_require__, 89956));
        if (!temp || !cache.isFeatureAvailable())
            return undefined;
        const prefix = `waybill-render-${(0,hash/* sha256 */.sc)(scope).slice(0, 16)}`;
        const folder = external_node_path_default().join(temp, prefix);
        const shrug = (error) => (0,system_context/* info */.pq)(context, `The cache service is unavailable, which costs only time: ${(0,errors/* messageOf */.bD)(error)}`);
        await asWorkspace(temp, () => cache.restoreCache([prefix], prefix, [`${prefix}-`])).catch(shrug);
        return {
            folder,
            save: () => asWorkspace(temp, () => cache.saveCache([prefix], `${prefix}-${(0,external_node_crypto_.randomUUID)()}`)).then(() => undefined, shrug),
        };
    };
}
/**
 * The service tells entries apart by their paths too, and the library takes relative ones from the workspace. With
 * the temporary folder in that role, runners share entries wherever they keep that folder.
 */
async function asWorkspace(folder, task) {
    const cwd = process.cwd();
    const { GITHUB_WORKSPACE: workspace = cwd } = process.env;
    process.chdir((process.env.GITHUB_WORKSPACE = folder));
    try {
        return await task();
    }
    finally {
        process.env.GITHUB_WORKSPACE = workspace;
        process.chdir(cwd);
    }
}

;// CONCATENATED MODULE: ./src/action/main.ts






















/** Runs the Action and returns its exit code. */
async function main(env) {
    (0,supervisor/* useWatchdog */.ll)(process.argv[1], env);
    const logging = { emit: logger(), debug: (0,debug/* runnerWantsDebug */.$$)(env) };
    try {
        const { command, options } = readInputs();
        logging.debug ||= options.debug;
        const context = { host: 'action', cwd: process.cwd(), env, signal: (0,cancellation/* cancelOnSignals */.dJ)(), ...logging };
        const installTool = toolInstaller(options['tool-mirror'], context);
        const result = await command.run(options, { ...context, installTool, openCache: actionCache(context) });
        const view = (0,views/* viewOf */.d)(result);
        core.info(result.type === 'objects' ? (0,views_text/* inert */.tJ)(result.data.yaml) : (0,views_text/* asText */.e1)(view, env.NO_COLOR ? views_text/* uncoloured */.d$ : views_text/* coloured */.qY));
        const unwritten = setOutputs(result, env);
        report(view, [...(0,results/* problemsOf */.G)(result), ...unwritten], env);
        if (result.type === 'compared' && command === table/* COMMANDS */.Lo.diff && !options['no-comment']) {
            await (await __webpack_require__.e(/* import() */ 1151).then(__webpack_require__.bind(__webpack_require__, 51151))).commentOnPullRequest(result.data, view, options.token, context);
        }
        const code = (0,results/* exitCodeOf */.F)(result);
        if (code === errors/* EXIT */.dc.changed)
            core.error(`${result.type === 'status' ? 'Not every app is healthy' : 'The diff found changes'}, and "exit-code" is set.`);
        return unwritten.length > 0 ? errors/* EXIT */.dc.failed : code;
    }
    catch (thrown) {
        (0,debug/* debugError */.AO)(logging, thrown);
        const { kind, code, problems } = (0,errors/* asWaybillError */.d_)(thrown);
        const refused = code === 'frozen' ? 'Waybill was stopped by a freeze' : 'Waybill refused the bundle';
        report([(0,blocks/* title */.DD)(kind === 'refused' ? refused : 'Waybill failed', 'bad')], problems, env);
        return errors/* EXIT */.dc[kind];
    }
}
/** Later steps depend on the outputs, so the problems that this returns fail the step. */
function setOutputs(result, env) {
    const file = external_node_path_default().join(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), `waybill-result-${(0,external_node_crypto_.randomUUID)()}.json`);
    try {
        (0,external_node_fs_.writeFileSync)(file, (0,json/* toJson */.aB)(result.data, 2));
        for (const [name, value] of outputsOf(result, file))
            core.setOutput(name, value);
        return [];
    }
    catch (error) {
        return (0,errors/* failure */.V2)('output-failed', `The step has done its work, but its outputs cannot be written: ${(0,files/* fileReason */.pP)(error)}`).problems;
    }
}
/** Annotates the problems, and writes the summary with them just below its title. */
function report(view, problems, env) {
    for (const problem of problems)
        annotate('error', problem);
    const shown = problems.map((problem) => ({ type: 'problem', text: (0,errors/* describeProblem */.BJ)(problem) }));
    try {
        if (env.GITHUB_STEP_SUMMARY)
            (0,external_node_fs_.appendFileSync)(env.GITHUB_STEP_SUMMARY, (0,markdown/* asMarkdown */.g)(view.toSpliced(1, 0, ...shown)));
    }
    catch (error) {
        annotate('warning', { message: `The job summary cannot be written: ${(0,files/* fileReason */.pP)(error)}` });
    }
}


/***/ }),

/***/ 38037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ asMarkdown)
/* harmony export */ });
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80684);

/** GitHub drops a step's summary that is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const LONGEST_CELL = 500;
const MOST_NODES = 60;
const ICONS = { good: '✅ ', bad: '❌ ', plain: '' };
/** Text for inside an HTML block, where Markdown has no effect as long as there is no blank line. */
function escape(text) {
    const flat = (0,_system_words_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).replace(/\s+/g, ' ');
    const cut = flat.length > LONGEST_CELL ? `${flat.slice(0, LONGEST_CELL)}…` : flat;
    return cut.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
/** GitHub makes mentions, references and emoji of any text that is not code. */
const cell = (text) => (/[@#:]|GH-\d/i.test(text) ? `<code>${escape(text)}</code>` : escape(text));
const RUN_URL = /^https:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+(\/attempts\/\d+)?$/;
const cellIn = (column, text) => column === 'Run' && RUN_URL.test(text) ? `<a href="${text}">${text}</a>` : cell(text);
const row = (tag, cells) => `<tr>${cells.map((each) => `<${tag} align="left">${each}</${tag}>`).join('')}</tr>`;
function fenced(text, language = 'text') {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text)}\n${fence}`;
}
/** As many blocks as fit, and a line about the others. */
function asMarkdown(blocks, limit = SUMMARY_BYTES) {
    const parts = [];
    const omitted = [];
    let room = limit - LONGEST_CELL * 6;
    for (const block of blocks) {
        const part = blockMarkdown(shortened(block, limit / 4));
        const size = Buffer.byteLength(part) + 2;
        if (size > room)
            omitted.push(block.type === 'diff' ? block.title : `a ${block.type}`);
        else if (part)
            parts.push(part);
        if (size <= room)
            room -= size;
    }
    if (omitted.length > 0) {
        parts.push(`<p>Left out for size: ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(omitted.length, 'section')}, <code>${escape((0,_system_words_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(omitted))}</code>. The job's log has everything.</p>`);
    }
    return `${parts.join('\n\n')}\n`;
}
/** One long diff or table must not crowd out all others. */
function shortened(block, longest) {
    if (block.type === 'table') {
        let size = 0;
        const rows = block.rows.filter((cells) => (size += row('td', cells.map(cell)).length) <= longest);
        const rest = block.rows.length - rows.length;
        return rest > 0 ? { ...block, rows: [...rows, ['…', `${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, 'more row')} in the job's log`]] } : block;
    }
    if (block.type !== 'diff' || block.diff.length <= longest)
        return block;
    const kept = block.diff.slice(0, Math.max(block.diff.lastIndexOf('\n', longest), 0));
    const rest = block.diff.slice(kept.length + 1).split('\n').length;
    return { ...block, diff: `${kept}\n… ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, 'more line')} in the job's log` };
}
function blockMarkdown(block) {
    switch (block.type) {
        case 'title':
            return `<h3>${ICONS[block.tone]}${escape(block.text)}</h3>`;
        case 'line':
            return `<p>${cell(block.text)}</p>`;
        case 'facts': {
            const rows = block.facts.flatMap(([label, value]) => (value ? row('td', [`<b>${label}</b>`, cell(value)]) : []));
            return ['<table>', ...rows, '</table>'].join('\n');
        }
        case 'table':
            return [
                '<table>',
                row('th', block.columns),
                ...block.rows.map((each) => row('td', each.map((text, index) => cellIn(block.columns[index], text)))),
                '</table>',
            ].join('\n');
        case 'diff':
            return `<details><summary><code>${escape(block.title)}</code></summary>\n\n${fenced(block.diff, 'diff')}\n\n</details>`;
        case 'command':
            return `<p>${escape(block.title)}:</p>\n\n${fenced(block.command, 'sh')}`;
        case 'problem':
            return fenced(block.text);
        case 'graph':
            return mermaid(block.nodes);
    }
}
/** Drawn only where there is an order to show, and where it can still be read. */
function mermaid(nodes) {
    const ids = new Map(nodes.map(({ name }, index) => [name, `n${index}`]));
    const id = (name) => ids.get(name) ?? '';
    const edges = nodes.flatMap(({ name, after }) => after.filter(id).map((need) => `${id(need)} --> ${id(name)}`));
    if (edges.length === 0 || nodes.length > MOST_NODES)
        return '';
    const boxes = nodes.map(({ name, tone }) => `${id(name)}["${ICONS[tone]}${name.replace(/[^\w.-]/g, ' ')}"]`);
    return fenced(['flowchart LR', ...boxes, ...edges].join('\n  '), 'mermaid');
}


/***/ }),

/***/ 77299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ withTempFolder),
/* harmony export */   c: () => (/* binding */ removingAfter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



const pending = new Set();
/** Runs `task`, then removes `target`, also when the process exits in the middle. */
async function removingAfter(target, task) {
    if (pending.size === 0)
        process.once('exit', removePending);
    pending.add(target);
    try {
        return await task();
    }
    finally {
        remove(target);
        pending.delete(target);
        if (pending.size === 0)
            process.off('exit', removePending);
    }
}
/** Runs `task` with a folder that only this user can enter. */
function withTempFolder(task) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'waybill-')));
    return removingAfter(folder, () => task(folder));
}
function remove(target) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(target, { recursive: true, force: true, maxRetries: 3 });
}
function removePending() {
    pending.forEach(remove);
}


/***/ })

};

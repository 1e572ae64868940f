export const id = "guards-publication";
export const ids = ["guards-publication"];
export const modules = {

/***/ "src/guards/publication/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publication: () => (/* binding */ publication)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/git/repository.js + 5 modules
var git_repository = __webpack_require__("src/git/repository.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/git/commit-log.js + 2 modules
var commit_log = __webpack_require__("src/git/commit-log.js");
// EXTERNAL MODULE: ./build/src/git/working-tree.js
var working_tree = __webpack_require__("src/git/working-tree.js");
// EXTERNAL MODULE: ./build/src/sources/pattern.js
var pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/edits.js





/**
 * The files in a generation's folder that are no longer what was first committed. Hashes cannot show that, since
 * whoever edits a file can edit generation.json and current.json with it.
 */ async function findEdits(repository, folder) {
    const committed = [
        ...await repository.tree()
    ].filter(([file, { type }])=>type === 'file' && (0,pattern/* isWithin */.UO)(file, folder));
    if (committed.length === 0) return [];
    const first = new Map();
    const unborn = new Set(committed.map(([file])=>file));
    const log = new commit_log/* CommitLog */.W(repository, [
        folder
    ]);
    for(let id = repository.head; id !== undefined;){
        // Once every file's birth is seen, history is read on only as far as it is at hand.
        if (unborn.size === 0 && (await log.peek(id)).isBoundary) break;
        const { diff, parents } = await log.commit(id);
        id = parents[0]?.id;
        for (const { path, before, after } of diff.values()){
            if (before || !after) continue;
            first.set(path, after);
            unborn.delete(path);
        }
    }
    const uncommitted = await (0,working_tree/* uncommittedChanges */.D)(repository, [
        folder
    ]);
    const present = new Map(committed.map(([file, { id }])=>[
            file,
            uncommitted.has(file) ? uncommitted.get(file)?.after : id
        ]));
    return [
        ...first
    ].filter(([file, blob])=>present.get(file) !== blob).map(([file])=>file).sort(util_text/* byText */.z4).map((file)=>(0,problem/* problem */.C)('publish/edited', `${file} changed after it was first committed`, {
            file,
            line: 1
        }));
}

// EXTERNAL MODULE: ./build/src/guards/publication/gate.js + 1 modules
var gate = __webpack_require__("src/guards/publication/gate.js");
// EXTERNAL MODULE: ./build/src/guards/publication/generation.js
var publication_generation = __webpack_require__("src/guards/publication/generation.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/index.js








/** What is current is whole, unmixed and unedited. */ const publication = {
    id: 'publication',
    subjects: ({ policy })=>policy.publications.map(({ name })=>name),
    async plan (context) {
        const plans = [];
        for (const one of context.policy.publications)plans.push(await planVerification(one, context));
        return (0,guard/* planAll */.n)(plans, (verified)=>({
                checked: verified.reduce((sum, { files })=>sum + files, 0),
                subjects: verified.map(({ status, problems })=>({
                        name: status.name,
                        problems
                    })),
                publications: verified.map(({ status })=>status)
            }));
    }
};
async function planVerification(policy, context) {
    const { name, placeOf } = policy;
    const root = context.checkout.locate(policy.root, placeOf('root'));
    const pointer = external_node_path_.posix.join(root, publication_generation/* POINTER */.C7);
    const unpublished = (0,problem/* problem */.C)('input/no-generation', `${name} has no current generation: ${pointer} does not exist`, {
        ...placeOf('root'),
        details: {
            expected_path: pointer
        }
    });
    const { generation, problems: unread } = (0,publication_generation/* readCurrent */.cA)(context.checkout.files, root) ?? {
        problems: [
            unpublished
        ]
    };
    const inspection = generation && await (0,gate/* planInspection */.w)(generation, policy, context);
    return {
        requests: inspection?.requests ?? [],
        async judge (profileOf) {
            const inspected = await inspection?.judge(profileOf);
            const edits = generation ? await editsOf(generation, context) : [];
            const problems = [
                ...unread,
                ...inspected?.problems ?? [],
                ...edits
            ];
            return {
                ...statusOf(name, root, generation, problems),
                files: inspected?.files.length ?? 0
            };
        }
    };
}
function statusOf(name, root, generation, problems) {
    const state = problems.some(({ severity })=>severity === 'error') ? 'broken' : 'current';
    return {
        status: {
            name,
            root,
            state,
            generation: generation?.value.generation_id ?? null,
            counts: generation?.value.counts ?? null
        },
        problems: problems.map((found)=>(0,publication_generation/* withTarget */.yY)(found, {
                publish_target: root,
                intended_promoted_path: generation?.folder.label,
                promotion_status: 'promoted'
            }))
    };
}
async function editsOf({ folder, value }, { repository, checkout }) {
    const consequence = `Whether ${value.generation_id} was edited is unknown`;
    if (!checkout.files.kindOf('.git')) return [
        (0,problem/* problem */.C)('input/unchecked', `${consequence}: this is not a git repository`, {
            remedy: 'Check it in a clone.'
        })
    ];
    try {
        // Git knows a folder by its real path, and the policy may reach it through a link.
        return await findEdits(await repository(), checkout.files.nameWithin(folder.root) ?? folder.label);
    } catch (error) {
        return error instanceof git_repository/* NoCommits */.I7 ? [] : [
            (0,unavailable/* historyProblem */.c)(consequence, (0,unavailable/* causeOf */.r)(error))
        ];
    }
}


/***/ })

};

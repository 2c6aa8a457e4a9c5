files: ["*.js", "*.jsx", "*.mjs", "*.cjs", "*.ts", "*.tsx", "*.mts", "*.vue", "*.svelte", "package.json"]
evident: ["*.ts", "*.tsx", "*.mts", "*.mjs", "*.cjs"]
manifests:
  package.json: '\{'
bypasses:
  - '\$(executeRaw|queryRaw)(Unsafe)?\b'
  - '(?<=\.)(updateOne|updateMany|findOneAndUpdate|findByIdAndUpdate|bulkWrite|bulkCreate|deleteMany)\b'
  - '\b(validate|validateBeforeSave|runValidators|hooks): ?false\b'
  - '\b(knex\.raw|sequelize\.query|queryRunner\.query|collection\.insert(One|Many))\b'
lanes:
  cruft: |
    In Node and TypeScript: exports, types, components and props that nothing uses; packages that nothing imports, or that belong in devDependencies; leftover console.log.
  test-quality: |
    In Jest, Vitest and the like: a promise or a rejects that is not awaited; assertions in a callback or catch that may never run; toBeDefined or a snapshot where a value is the point; a mock of the module under test; mocks or timers that are not restored; real waits; fetch that is not behind the project's stubs.
  idioms: |
    In Node and TypeScript: any, a cast or ! where narrowing would do; a floating promise; an async callback to forEach; awaits in turn that are independent; a query in a loop; || where ?? is meant; synchronous I/O in a handler; a hand-made URL, structuredClone or array method; in React, state or an effect for what can be derived.
  data-validation: |
    In Node, types check nothing at run time, so a body needs its schema before it is stored. Mongoose's updates skip validators without runValidators, and always skip save hooks; Sequelize's bulk calls skip validation and per-row hooks; raw queries skip all. Check that required and unique columns have a matching check with a message; that a relation's onDelete is deliberate; that money is no float; and that numbers have bounds.
  security: |
    In Node: a route that is mounted before or without its auth middleware; a server action or resolver with no check of its own; req.body spread into a write, or into a query where it can carry operators; a lookup by id without its owner; template strings in SQL or exec; innerHTML; prototype pollution by a deep merge; a path or URL from the request.

// node --require compiled.cjs: the built command line is loaded with the bytecode that compile-cache.ts has kept.
// Node 22 can do this itself, but Node 20 cannot.
const { existsSync, readFileSync, writeFileSync } = require('node:fs')
const Module = require('node:module')
const { basename, dirname, join, resolve } = require('node:path')
const { Script } = require('node:vm')

const { PUZZLEWRIGHT_COMPILED: folder, PUZZLEWRIGHT_COMPILING: isCompiling } = process.env
const BUILT = resolve(__dirname, '../../out/main')
const compile = Module.prototype._compile

Module.prototype._compile = function (source, filename, ...rest) {
  // A chunk has a hash of its content in its name, so it cannot be given another's bytecode.
  const isChunk = folder && dirname(filename) === BUILT && basename(filename).includes('-')
  const path = isChunk && join(folder, basename(filename))
  if (!path || !(isCompiling || existsSync(path))) return compile.call(this, source, filename, ...rest)
  const script = new Script(Module.wrap(source), { filename, cachedData: isCompiling ? undefined : readFileSync(path) })
  if (isCompiling) process.on('exit', () => writeFileSync(path, script.createCachedData()))
  const { exports } = this
  return script.runInThisContext().call(exports, exports, Module.createRequire(filename), this, filename, BUILT)
}

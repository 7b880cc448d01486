// Usage: node bundle.mjs OPTIONS, where the options are esbuild's, as JSON.
// We call esbuild from here because its own command is a shell script, which Windows cannot run.

import { build } from "esbuild";

await build({ bundle: true, minify: true, logLevel: "warning", target: ["chrome100", "safari16"], ...JSON.parse(process.argv[2]) });

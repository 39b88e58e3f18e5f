// `npm start`: builds the site and serves it.

await import("./build.mjs");
const { serve } = await import("./lib/serve.mjs");
const { url } = await serve();
console.log(`\nArgand Race is at ${url} and the example deck at ${url}deck/. Ctrl+C stops it.`);

// npm runs scripts in the package's folder, but file names and logs belong in the user's.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/parlour.cjs", import.meta.url).href);

/** The closing section of a command's `--help`. Each example leaves out the word `parlour`. */
export function examples(...commands: string[]): string {
  const lines = commands.map((command) => `  parlour ${command}`.trimEnd());
  return `\n${lines.length === 1 ? "Example" : "Examples"}:\n${lines.join("\n")}`;
}

export const ECHO_HELP = "show piped input after each prompt";
export const JSON_HELP = "print the result as JSON";

// A table whose first column heads its rows.
import type { ComponentChildren } from "preact";

interface Props {
  class: string;
  caption?: string;
  heads: readonly string[];
  rows: readonly { head: ComponentChildren; cells: ComponentChildren[]; class?: string }[];
}

export function Table({ class: kind, caption, heads, rows }: Props) {
  return (
    <table class={kind}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {heads.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at} class={row.class}>
            <th scope="row">{row.head}</th>
            {row.cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

// The top row of a table.

export function ColumnHeads({ names, class: kind }: { names: readonly string[]; class?: string }) {
  return (
    <thead class={kind}>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

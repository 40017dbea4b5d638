// Moving between drafts. Nothing here replaces one: each choice opens another beside it.
import { useState } from "preact/hooks";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { STARTER_WORLD } from "../../adventure/load/starter.ts";
import { addDraft, allDrafts, type Draft } from "../adventure/drafts.ts";
import { OpenFile } from "../adventure/open-file.tsx";
import { Form } from "../parts/form.tsx";
import { go } from "../shell/router.ts";

export const STARTER_FILE = "my-world.yaml";

/** File name → the text that a new draft can begin from. */
const MODELS = new Map([
  [STARTER_FILE, STARTER_WORLD],
  ...[...SHIPPED_WORLDS].map(([name, text]) => [`${name}.yaml`, text] as const),
]);

const edit = (draft: string) => go({ screen: "author", draft });

export function DraftBar({ draft }: { draft: Draft }) {
  const [choice, setChoice] = useState(STARTER_FILE);
  const others = allDrafts().filter(({ id }) => id !== draft.id);
  const open = () => {
    const model = MODELS.get(choice);
    edit(model === undefined ? choice : addDraft(choice, model));
  };
  return (
    <Form class="row draft-bar" onSubmit={open}>
      <label class="aside" for="another-draft">
        Another draft
      </label>
      <select
        id="another-draft"
        value={choice}
        onChange={(event) => setChoice(event.currentTarget.value)}
      >
        <optgroup label="A new draft">
          {[...MODELS.keys()].map((file) => (
            <option key={file} value={file}>
              {file === STARTER_FILE ? "The starter" : `A copy of ${file}`}
            </option>
          ))}
        </optgroup>
        {others.length > 0 && (
          <optgroup label="Your other drafts">
            {others.map(({ id, title, fileName }) => (
              <option key={id} value={id}>
                {title === fileName ? title : `${title} (${fileName})`}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      <button type="submit" class="small">
        Open
      </button>
      <OpenFile class="small" onOpen={edit} />
    </Form>
  );
}

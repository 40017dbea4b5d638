// Downloading a backup, and loading one.
import { counted } from "../../common/text.ts";
import { download } from "../parts/download.ts";
import { FileButton, readFile } from "../parts/file-button.tsx";
import { notify } from "../shell/notices.tsx";
import { keepAll, namesIn, recall } from "../shell/storage.ts";
import { MAX_BACKUP_BYTES, makeBackup, mergeBackup, parseBackup } from "./backup.ts";

const everything = () => new Map(namesIn("").map((key) => [key, recall(key) ?? ""]));

function save(): void {
  download("parlour-backup.json", makeBackup(everything()), "application/json");
}

async function load(file: File): Promise<void> {
  const backup = parseBackup(await readFile(file, MAX_BACKUP_BYTES), file.name);
  const { added, workAdded, leftOut } = mergeBackup(everything(), backup);
  const isStored = keepAll([...added]);
  const news = [
    `Added ${counted(workAdded, "game, save or draft", "games, saves and drafts")} from ${file.name}.`,
    leftOut > 0 && `Left out ${counted(leftOut, "game")} that you have played differently here.`,
    !isStored && "There is no room to store them, so keep that file.",
  ];
  notify(news.filter(Boolean).join(" "));
}

export function BackupButtons() {
  return (
    <div class="row">
      <span>Games and drafts are kept only in this browser.</span>
      <button type="button" onClick={save}>
        Download a backup
      </button>
      <FileButton label="Load a backup" onFile={load} />
    </div>
  );
}

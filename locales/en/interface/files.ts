export default {
  files_folder: "Folder",
  files_folderHint: "A folder inside your browser’s folder for downloads. No file in it is overwritten.",
  files_uploads: "Files to upload",
  files_uploadsHint: "Each row uploads the file that it names. It can reach only the files that you choose here.",
  files_missing: "Still missing ({count}): {names}",
  files_given: "Files ready: {count}",
  files_chooseFolder: "Choose a folder",
  files_chooseFiles: "Choose files",
  files_tooLarge: "Left out, since a file can have at most {size}: {names}",
} as const;

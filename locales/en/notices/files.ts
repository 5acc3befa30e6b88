export default {
  notice_fileNotGiven: "{name} is not among the files that were given.",
  notice_fileTooLarge: "{name} is over {count} MB.",
  notice_fileRefused: "The page refused the file.",
  notice_downloadNone: "No file came.",
  notice_downloadWithheld:
    "The browser did not begin to save the file. Let this site download several files, and have the browser save without asking where.",
  notice_downloadBroke: "The download of {name} failed, or was cancelled.",
  notice_downloadStalled: "The download of {name} has stalled.",
  notice_downloadGone: "The browser no longer knows the download {name}.",
  notice_downloadUnreadable:
    "The download {name} cannot be passed on, because the site does not send the same file again. The tabhand command can pass it on.",
  notice_diskSilent: "The tabhand command did not answer.",
} as const;

export default {
  notice_nameUnknown:
    "Step {number} has {name}, which is no parameter. Add that parameter, or write {text} to enter the braces themselves.",
  notice_nameUnread:
    "Step {number} uses {name} where it has no value: before the step that reads it, or outside its loop.",
  notice_trialEnded: "The trial reached step {number}, the first that would send something. Nothing was sent.",
  notice_batchLacksColumn:
    'The routine now needs "{name}", which these rows lack. Run it on the file again: the rows that are done will be skipped.',
  notice_stepNeeded: "This step can't be left out. Do it, or call give_up.",
  notice_modelDroppedStep: "A model left out step {numbers}, which the page no longer has.",
  notice_rowOnlyTried: "It was only filled in, since the routine has no step that sends it.",
  notice_rowInTrial: "It was only a trial, and nothing was sent.",
  notice_nameUnknownAtStart: "The start page has {name}, which is no parameter.",
} as const;

export default {
  hand_point_control: "Click the button, link or field that you mean",
  hand_point_field: "Click the field that you mean",
  hand_point_value: "Click the value to read",
  hand_point_table: "Click the table or list to copy",
  hand_escape: "The page won’t get your click. Escape cancels.",
  hand_missed: "Tabhand couldn’t find that again. Try something else.",
  hand_browse: "Use the page first",
  hand_browsing: "Go to what you want to point at",
  hand_pointNow: "Point now",
  hand_move: "Move this bar",
};

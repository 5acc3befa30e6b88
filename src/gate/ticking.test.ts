import { expect, test } from "vitest";
import { sameButForTime } from "./ticking.ts";

test.each([
  ["It is 12:03:59", "It is 12:04:19"],
  ["11:59 AM", "12:00 PM"],
  ["23:59", "00:00"],
  ["Reserved for 05:00", "Reserved for 04:40"],
  ["Ends in 1 min 5 s", "Ends in 45 s"],
  ["Pay (21 seconds)", "Pay (1 second)"],
  ["Added 3 minutes ago", "Added 4 minutes ago"],
  ["Added just now", "Added a minute ago"],
  ["Added 59 minutes ago", "Added about 1 hour ago"],
  ["2 hours ago", "3 hours ago"],
  ["vor 1 Minute", "vor 2 Minuten"],
  ["há 1 minuto", "há 2 minutos"],
  ["3分前", "4分前"],
])("in 20 seconds, %s may become %s", (before, after) => {
  expect(sameButForTime(before, after, 20)).toBe(true);
});

test.each([
  ["Total: €24.00", "Total: €240.00"],
  ["Total 24,00 (04:59)", "Total 24,50 (04:39)"],
  ["Delivery at 14:30", "Delivery at 18:30"],
  ["Rental of 2 hours", "Rental of 3 hours"],
  ["Pass for 30 days", "Pass for 31 days"],
  ["Cable, 2 m", "Cable, 3 m"],
  ["Shirt × 2 S", "Shirt × 3 S"],
  ["Ada, 3 minutes ago", "Bob, 3 minutes ago"],
])("in 20 seconds, %s may not become %s", (before, after) => {
  expect(sameButForTime(before, after, 20)).toBe(false);
});

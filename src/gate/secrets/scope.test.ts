import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../../../tests/support/fake-run.ts";
import { hostsFirst } from "./scope.ts";

const password = (site, value) => ({ site, name: "PASSWORD", value });
const hosts = [password("https://mail.acme.test", "for mail"), password("https://hr.acme.test", "for people")];
const withWholeSite = [password("https://acme.test", "for all"), ...hosts];

test.for([
  ["https://mail.acme.test/", hosts, "for mail"],
  ["https://hr.acme.test:8443/", hosts, "for people"],
  ["https://blog.acme.test/", hosts, ""],
  ["https://acme.test/", hosts, ""],
  ["http://mail.acme.test/", hosts, ""],
  ["https://hr.acme.test/", withWholeSite, "for people"],
  ["https://blog.acme.test/", withWholeSite, "for all"],
  ["http://localhost:3000/", [password("http://localhost", "for port 80")], ""],
])("a secret is typed only on its own host or site: %s", async ([url, secrets, typed]) => {
  const field = { name: "Password", value: "" };
  const fake = new FakeRun({ url, controls: [field] }, { secrets: hostsFirst(secrets), config: { approveAll: true } });
  fake.start([actionsCall([fake.click("Password"), { type: "type", text: "{{PASSWORD}}" }])], "Done.");
  await fake.ended();
  expect(field.value).toBe(typed);
});
